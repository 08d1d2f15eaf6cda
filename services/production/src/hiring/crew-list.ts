import { fullName } from '@filmhold/contracts/identity';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Route } from '@filmhold/service-kit/route';
import { stringify } from 'csv-stringify/sync';
import type { Deps } from '../deps.ts';
import { readableBy } from '../model/views/application.ts';
import { loadBlocks } from '../store/barriers.ts';
import { loadManaged } from '../store/load-production.ts';

// The CSV dialect that Danish Excel reads. A cell that starts like a formula, such as +45…, gets an apostrophe.
const DANISH_EXCEL = { bom: true, delimiter: ';', record_delimiter: 'windows', escape_formulas: true } as const;

const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, ', ');

export const downloadCrewList: Route<Deps, 'GET /api/production/:id/crew.csv'> = async (
  deps,
  { user, params, response },
) => {
  const production = await deps.transact((transaction) => loadManaged(deps, transaction, user, params.id));
  const hires = await deps.applications
    .find({ productionId: production._id, status: 'hired' })
    .sort({ fname: 1 })
    .toArray();
  const isBlocked = await loadBlocks(deps, [user.id]);
  const rows = production.positions.flatMap(({ role, title }) =>
    hires
      .filter((hire) => hire.role === role)
      .map((hire) => readableBy(user.id, hire, isBlocked))
      .map((hire) =>
        [title ? `${roleLabel(role)} (${title})` : roleLabel(role), fullName(hire), hire.contactinfo].map(oneLine),
      ),
  );
  response
    .attachment('holdliste.csv')
    .send(stringify([['Stilling', 'Navn', 'Kontaktinformation'], ...rows], DANISH_EXCEL));
};
