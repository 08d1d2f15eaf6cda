import type { Body } from '@filmhold/contracts/calls';
import { SHOOT_ENDS_FIRST } from '@filmhold/contracts/calls/production-input';
import type { ProducerContactInfo } from '@filmhold/contracts/calls/production-reply';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Posting, StoredPosition } from './production.ts';

type Form = Body<'POST /api/production/add'>;
type ContactForm = Body<'POST /api/production/admin-add'>['producerContactInfo'];

/** An omitted field stays as it was, and null clears it. */
function mergeField<Value>(given: Value | null | undefined, before: Value | null | undefined): Value | null {
  return (given === undefined ? before : given) ?? null;
}

function positionFrom(given: Form['positions'][number], before: StoredPosition | undefined): StoredPosition {
  return {
    hired: 0,
    closed: false,
    ...before,
    role: given.role,
    description: mergeField(given.description, before?.description) ?? '',
    title: mergeField(given.title, before?.title),
    count: mergeField(given.count, before?.count) ?? 1,
    remote: mergeField(given.remote, before?.remote) ?? false,
    pay: mergeField(given.pay, before?.pay),
  };
}

export function contactFrom(given: ContactForm, before?: ProducerContactInfo): ProducerContactInfo {
  return {
    name: given.name,
    email: given.email,
    phone: mergeField(given.phone, before?.phone) ?? '',
    company: mergeField(given.company, before?.company) ?? '',
    additional: mergeField(given.additional, before?.additional) ?? '',
    originalLink: mergeField(given.originalLink, before?.originalLink),
  };
}

/** Turns a submitted form into a posting. In an edit, `before` supplies the fields that the form omits. */
export function postingFrom(form: Form, image: Posting['image'] | undefined, before?: Posting): Posting {
  const shootStart = mergeField(form.shootStart, before?.shootStart);
  const shootEnd = mergeField(form.shootEnd, before?.shootEnd);
  if (shootStart && shootEnd && shootEnd < shootStart) throw invalid(SHOOT_ENDS_FIRST, 'shootEnd');
  const positionsBefore = new Map(before?.positions.map((position) => [position.role, position]));
  return {
    title: form.title,
    description: form.description,
    location: form.location,
    positions: form.positions.map((given) => positionFrom(given, positionsBefore.get(given.role))),
    image: mergeField(image, before?.image),
    productionType: mergeField(form.productionType, before?.productionType),
    company: mergeField(form.company, before?.company),
    shootStart,
    shootEnd,
    deadline: mergeField(form.deadline, before?.deadline),
  };
}
