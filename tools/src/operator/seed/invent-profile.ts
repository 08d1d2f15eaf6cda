import type { BodyInput } from '@filmhold/contracts/calls';
import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import { regions } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting, pick, some } from './invent-posting.ts';
import { kit, places } from './vocabulary.ts';

const chance = (share: number): boolean => Math.random() < share;

/** Invents a few bookings of about a week each, in the next four months. */
function inventBusyDays(): Day[] {
  const starts = Array.from({ length: pick([0, 1, 2, 3, 4]) }, () => Math.floor(Math.random() * 120));
  return starts.flatMap((start) =>
    Array.from({ length: pick([1, 3, 5, 10]) }, (_, index) => addDays(dayOf(new Date()), start + index)),
  );
}

/** Invents a profile that is listed in the directory, and whose text says that it is invented. */
export function inventProfile(): BodyInput<'PUT /api/crew-profile'> & { name: string } {
  const ownRoles = some(roles, 3).map(({ id }) => id);
  return {
    name: `Opdigtet Person ${Math.floor(Math.random() * 1e6)}`,
    visibility: pick(['public', 'members'] as const),
    roles: ownRoles,
    regions: chance(0.3) ? [] : some(regions, 2),
    town: pick(places),
    bio: 'Profilen er opdigtet.',
    kit: some(kit, 3).join(', '),
    trainee: chance(0.1),
    ownCredits: ownRoles.map((role) => ({ title: inventPosting().title, role, year: pick([2021, 2023, 2025]) })),
    busyDays: chance(0.7) ? inventBusyDays() : undefined,
  };
}
