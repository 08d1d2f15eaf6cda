import type { Body } from '@filmhold/contracts/calls';
import { SHOOT_ENDS_FIRST } from '@filmhold/contracts/calls/production-input';
import type { ProducerContactInfo } from '@filmhold/contracts/calls/production-reply';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Posting, StoredPosition } from './production.ts';

type Form = Body<'POST /api/production/add'>;
type ContactForm = Body<'POST /api/production/admin-add'>['producerContactInfo'];

/** An omitted field stays as it was, and null clears it. */
function merged<Value>(given: Value | null | undefined, before: Value | null | undefined): Value | null {
  return (given === undefined ? before : given) ?? null;
}

function positionFrom(given: Form['positions'][number], before: StoredPosition | undefined): StoredPosition {
  return {
    hired: 0,
    closed: false,
    ...before,
    role: given.role,
    description: merged(given.description, before?.description) ?? '',
    title: merged(given.title, before?.title),
    count: merged(given.count, before?.count) ?? 1,
    remote: merged(given.remote, before?.remote) ?? false,
    pay: merged(given.pay, before?.pay),
  };
}

export function contactFrom(given: ContactForm, before?: ProducerContactInfo): ProducerContactInfo {
  return {
    name: given.name,
    email: given.email,
    phone: merged(given.phone, before?.phone) ?? '',
    company: merged(given.company, before?.company) ?? '',
    additional: merged(given.additional, before?.additional) ?? '',
    originalLink: merged(given.originalLink, before?.originalLink),
  };
}

/** A form laid over what the production said before, if it is an edit. */
export function postingFrom(form: Form, image: Posting['image'] | undefined, before?: Posting): Posting {
  const shootStart = merged(form.shootStart, before?.shootStart);
  const shootEnd = merged(form.shootEnd, before?.shootEnd);
  if (shootStart && shootEnd && shootEnd < shootStart) throw invalid(SHOOT_ENDS_FIRST, 'shootEnd');
  const positionsBefore = new Map(before?.positions.map((position) => [position.role, position]));
  return {
    title: form.title,
    description: form.description,
    location: form.location,
    positions: form.positions.map((given) => positionFrom(given, positionsBefore.get(given.role))),
    image: merged(image, before?.image),
    productionType: merged(form.productionType, before?.productionType),
    company: merged(form.company, before?.company),
    shootStart,
    shootEnd,
    deadline: merged(form.deadline, before?.deadline),
  };
}
