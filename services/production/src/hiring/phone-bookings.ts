import type { Body } from '@filmhold/contracts/calls';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { positionTerms, sameTerms } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import {
  assertIsCurrent,
  inManagersTurn,
  markAsHoldingApplications,
  notifyManagers,
  type StoredProduction,
} from '../postings/index.ts';
import { assertCanBeBooked, assertDaysAreFree, loadPlaces, roomIn } from './life-cycle/places.ts';
import { settlePlaces } from './life-cycle/settle-places.ts';
import { membersOf } from './member.ts';
import { withGiven } from './terms/given-terms.ts';

const memberNotFound = (): Refusal => notFound('Personen blev ikke fundet på holdet.');

export type WantedMember = Body<'POST /api/production/:id/crew'>;

/** Books all of these people, or none. The caller must hold the production's lock. */
export async function addMembers(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  wanted: WantedMember[],
): Promise<{ production: StoredProduction; memberIds: string[] }> {
  const { session } = transaction;
  const roles = wanted.map(({ role }) => role);
  const places = await loadPlaces(deps, session, before._id, roles);
  const members = wanted.map(({ role, name, contactinfo, version, ...given }) => {
    assertIsCurrent(before, version);
    const member = {
      _id: newId(),
      productionId: before._id,
      role,
      name,
      contactinfo,
      terms: withGiven(positionTerms(before, role), given),
    };
    assertCanBeBooked(before, role, member.terms.days, places);
    places.push({ ...member, days: member.terms.days });
    return member;
  });
  await membersOf(deps).insertMany(members, { session });
  const production = await settlePlaces(
    deps,
    transaction,
    await markAsHoldingApplications(deps, transaction, before),
    roles,
    { joined: members.map(({ role, terms }) => ({ role, days: terms.days })) },
  );
  await notifyManagers(transaction, production);
  return { production, memberIds: members.map(({ _id }) => _id) };
}

export const addMember: Route<Deps, 'POST /api/production/:id/crew'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const {
      memberIds: [memberId = ''],
    } = await addMembers(deps, transaction, production, [incoming.body]);
    return { memberId };
  });

export const correctMember: Route<Deps, 'PUT /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const { session } = transaction;
    const { params, body } = incoming;
    const key = { _id: params.memberId, productionId: production._id };
    const member = await membersOf(deps).findOne(key, { session });
    if (!member) throw memberNotFound();

    const { role } = member;
    const terms = withGiven(member.terms, body);
    if (!sameTerms(terms, member.terms)) assertIsCurrent(production, body.version);
    const { full } = roomIn(production, role, await loadPlaces(deps, session, production._id, [role]));
    assertDaysAreFree(role, daysNotIn(terms.days, member.terms.days), full);
    await membersOf(deps).updateOne(
      key,
      { $set: { name: body.name, contactinfo: body.contactinfo, terms } },
      { session },
    );
    await notifyManagers(transaction, await settlePlaces(deps, transaction, production, [role]));
    return { message: 'Ændringerne er gemt.' };
  });

export const removeMember: Route<Deps, 'DELETE /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const key = { _id: incoming.params.memberId, productionId: production._id };
    const member = await membersOf(deps).findOneAndDelete(key, { session: transaction.session });
    if (!member) throw memberNotFound();
    await notifyManagers(
      transaction,
      await settlePlaces(deps, transaction, production, [member.role], { left: [member.role] }),
    );
    return { message: `${member.name} er fjernet fra holdet.` };
  });
