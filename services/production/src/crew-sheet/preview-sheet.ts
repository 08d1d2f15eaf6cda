import { fullName } from '@filmhold/contracts/common/identity';
import { addressesIn } from '@filmhold/contracts/common/pasted';
import type { SheetRow } from '@filmhold/contracts/production/calls/crew-sheet';
import { repeatProblems } from '@filmhold/contracts/production/inputs/crew-sheet';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { readApplications, readGuests } from '../hiring/index.ts';
import { findManaged } from '../postings/index.ts';
import { readSheet } from './read-sheet.ts';
import { keyOf } from './reading.ts';

/** A hire is known by name only, because a block hides their contact info from a manager. */
async function crewTest(deps: Deps, productionId: string): Promise<(row: SheetRow) => boolean> {
  const [hires, guests] = await Promise.all([
    readApplications(deps)
      .find({ productionId, status: 'hired' }, { projection: { fname: 1, lname: 1 } })
      .toArray(),
    readGuests(deps).find({ productionId }).toArray(),
  ]);
  const names = new Set([...hires.map(fullName), ...guests.map(({ name }) => name)].map(keyOf));
  const emails = new Set(guests.flatMap(({ email, contactinfo }) => email ?? addressesIn(contactinfo)));
  return ({ name, email }) => (name !== null && names.has(keyOf(name))) || (email !== null && emails.has(email));
}

export const previewSheet: Route<Deps, 'POST /api/production/:id/crew/preview'> = async (deps, incoming) => {
  const production = await findManaged(deps, incoming.user, incoming.params.id);
  const rows = readSheet(incoming.body.text);
  const isOnCrew = await crewTest(deps, production._id);
  return {
    rows: rows.map((row) => (isOnCrew(row) ? { ...row, problems: [repeatProblems.onCrew, ...row.problems] } : row)),
  };
};
