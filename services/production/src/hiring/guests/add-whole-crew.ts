import * as maxCount from '@filmhold/contracts/production/max-count';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { inManagersTurn, saveProduction, type StoredPosition, type StoredProduction } from '../../postings/index.ts';
import { assertHasCrew, countNeededFor, loadPlaces, type Place } from '../life-cycle/places.ts';
import { describeAdded, newGuest, storeGuests } from './add-guests.ts';
import { withinGuestLimit } from './guest-limits.ts';

/** A position that is added for guests states no pay, and is not advertised even if one of them leaves. */
const UNADVERTISED = {
  description: '',
  title: null,
  count: 1,
  remote: false,
  pay: null,
  hired: 0,
  closed: false,
  unadvertised: true,
} as const;

function withRoles(production: StoredProduction, roles: RoleId[]): StoredProduction {
  const { positions } = production;
  const lacking = roles.filter((role) => positions.every((position) => position.role !== role));
  return { ...production, positions: [...positions, ...lacking.map((role) => ({ ...UNADVERTISED, role }))] };
}

function withCountFor(position: StoredPosition, places: Place[]): StoredPosition {
  const count = Math.max(position.count, countNeededFor(places.filter(({ role }) => role === position.role)));
  if (count <= maxCount.peoplePerPosition) return { ...position, count };
  throw invalid(`Der kan højst være ${maxCount.peoplePerPosition} som ${roleLabel(position.role)}.`, 'members');
}

export const addWholeCrew: Route<Deps, 'POST /api/production/:id/crew/batch'> = (deps, incoming) => {
  const { user, body } = incoming;
  return withinGuestLimit(incoming, body.members, () =>
    inManagersTurn(deps, incoming, async (transaction, before) => {
      assertHasCrew(before);
      const roles = [...new Set(body.members.map(({ role }) => role))];
      const widened = withRoles(before, roles);
      // A sheet's empty cell arrives as null, and then the position's pay holds.
      const guests = body.members.map((row) =>
        newGuest(widened, personOf(user), { ...row, pay: row.pay ?? undefined }),
      );
      const places = [
        ...(await loadPlaces(deps, transaction.session, before._id, roles)),
        ...guests.map(({ _id, role, terms }) => ({ _id, role, days: terms.days })),
      ];
      const positions = widened.positions.map((position) => withCountFor(position, places));
      const production = await saveProduction(deps, transaction, before, { ...before, positions });
      const added = await storeGuests(deps, transaction, production, guests);
      return { memberIds: guests.map(({ _id }) => _id), message: describeAdded(added) };
    }),
  );
};
