import type { Body } from '@filmhold/contracts/calls';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { SHOOT_ENDS_FIRST } from '@filmhold/contracts/production/inputs/production';
import type { ProducerContactInfo } from '@filmhold/contracts/production/replies/production';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Person } from '../accounts/index.ts';
import type { Posting, StoredPosition, StoredProduction } from './production.ts';

type Form = Body<'POST /api/production/add'>;
type ContactForm = Body<'POST /api/production/admin-add'>['producerContactInfo'];

/** An omitted field stays as it was, and null clears it. */
function mergeField<Value>(given: Value | null | undefined, before: Value | null | undefined): Value | null {
  return (given === undefined ? before : given) ?? null;
}

function positionFrom(given: Form['positions'][number], before: StoredPosition | undefined): StoredPosition {
  const requires = mergeField(given.requires, before?.requires);
  return {
    hired: 0,
    closed: false,
    ...before,
    role: given.role,
    description: mergeField(given.description, before?.description) ?? '',
    title: mergeField(given.title, before?.title),
    count: mergeField(given.count, before?.count) ?? 1,
    remote: mergeField(given.remote, before?.remote) ?? false,
    trainee: mergeField(given.trainee, before?.trainee) || undefined,
    requires: requires?.length ? requires : undefined,
    pay: mergeField(given.pay, before?.pay),
    days: mergeField(given.days, before?.days) ?? undefined,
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

function shootFrom(form: Form, before?: Posting): Pick<Posting, 'shootStart' | 'shootEnd' | 'shootDays'> {
  const { shootDays } = form;
  if (shootDays?.length) return { shootDays, shootStart: shootDays[0] ?? null, shootEnd: shootDays.at(-1) ?? null };
  const shootStart = mergeField(form.shootStart, before?.shootStart);
  const shootEnd = mergeField(form.shootEnd, before?.shootEnd);
  if (shootStart && shootEnd && shootEnd < shootStart) throw invalid(SHOOT_ENDS_FIRST, 'shootEnd');
  const keepsList = shootDays === undefined && shootStart === before?.shootStart && shootEnd === before.shootEnd;
  return { shootStart, shootEnd, shootDays: keepsList ? before.shootDays : undefined };
}

/** Turns a submitted form into a posting. In an edit, `before` supplies the fields that the form omits. */
export function postingFrom(form: Form, image: Posting['image'] | undefined, before?: Posting): Posting {
  const positionsBefore = new Map(before?.positions.map((position) => [position.role, position]));
  return {
    title: form.title,
    description: form.description,
    location: form.location,
    positions: form.positions.map((given) => positionFrom(given, positionsBefore.get(given.role))),
    image: mergeField(image, before?.image),
    productionType: mergeField(form.productionType, before?.productionType),
    company: mergeField(form.company, before?.company),
    ...shootFrom(form, before),
    town: mergeField(form.town, before?.town) ?? undefined,
    crewPhone: mergeField(form.crewPhone, before?.crewPhone) || undefined,
    unlisted: form.listed === undefined ? before?.unlisted : form.listed === false || undefined,
    deadline: mergeField(form.deadline, before?.deadline),
  };
}

/** Marks the positions that an edit gives a day which they did not have. */
export function markNewDays(before: Posting, after: Posting, now: Date): StoredPosition[] {
  return after.positions.map((position) => {
    const gained = daysNotIn(positionDays(after, position), positionTerms(before, position.role).days);
    return gained.length > 0 ? { ...position, daysChangedAt: now } : position;
  });
}

/** An external posting takes neither applications nor offers, so an unlisted one would serve no one. */
export function assertExternalIsListed({ producerContactInfo, unlisted }: Posting): void {
  if (producerContactInfo && unlisted) throw invalid('Et eksternt opslag kan ikke være skjult.', 'listed');
}

export function newProduction(posting: Posting, owner: Person, at: Date): StoredProduction {
  return {
    _id: newId(),
    ...posting,
    managers: [owner],
    invitations: [],
    createdAt: at,
    listedAt: at,
    confirmedAt: at,
    round: 1,
    closed: false,
    hidden: false,
    holdsApplications: false,
    facets: [],
    searchTokens: [],
    revision: 0,
  };
}
