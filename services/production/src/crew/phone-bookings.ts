import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { assertTakesOffers, defaultTerms, withGiven } from '../hiring/index.ts';
import { changeHiredCount, loadManaged, notifyManagers } from '../postings/index.ts';
import { collection, readOnly } from '../shared/collection.ts';

/** A member is someone who was booked by phone, and has no account here. */
export interface StoredMember {
  _id: string;
  productionId: string;
  role: RoleId;
  name: string;
  contactinfo: string;
  terms: Terms;
}

export const membersOf = collection<StoredMember>('crew_members');
export const readMembers = readOnly(membersOf);

const memberNotFound = (): Refusal => notFound('Personen blev ikke fundet på holdet.');

export const addMember: Route<Deps, 'POST /api/production/:id/crew'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { role, name, contactinfo } = body;
    const before = await loadManaged(deps, transaction, user, params.id);
    assertTakesOffers(before, role);
    const production = await changeHiredCount(deps, transaction, { ...before, holdsApplications: true }, role, 1);
    const terms = withGiven(defaultTerms(production, { role }), body);
    const member = { _id: newId(), productionId: production._id, role, name, contactinfo, terms };
    await membersOf(deps).insertOne(member, { session: transaction.session });
    await notifyManagers(transaction, production);
    return { memberId: member._id };
  });

export const correctMember: Route<Deps, 'PUT /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { session } = transaction;
    const { user, params, body } = incoming;
    const production = await loadManaged(deps, transaction, user, params.id);
    const key = { _id: params.memberId, productionId: production._id };
    const member = await membersOf(deps).findOne(key, { session });
    if (!member) throw memberNotFound();
    const $set = { name: body.name, contactinfo: body.contactinfo, terms: withGiven(member.terms, body) };
    await membersOf(deps).updateOne(key, { $set }, { session });
    await notifyManagers(transaction, production);
    return { message: 'Ændringerne er gemt.' };
  });

export const removeMember: Route<Deps, 'DELETE /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params } = incoming;
    const before = await loadManaged(deps, transaction, user, params.id);
    const key = { _id: params.memberId, productionId: before._id };
    const member = await membersOf(deps).findOneAndDelete(key, { session: transaction.session });
    if (!member) throw memberNotFound();
    await notifyManagers(transaction, await changeHiredCount(deps, transaction, before, member.role, -1));
    return { message: `${member.name} er fjernet fra holdet.` };
  });
