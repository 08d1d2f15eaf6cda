import type { Identity } from '@filmhold/contracts/common/identity';
import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describePay } from '@filmhold/contracts/production/pay';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Route } from '@filmhold/service-kit/route';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';
import type { Deps } from '../deps.ts';
import { findManaged } from '../postings/index.ts';
import { findCrewFor } from './crew-list.ts';

// The CSV dialect that Danish Excel reads. A cell that starts like a formula, such as +45…, gets an apostrophe.
const DANISH_EXCEL = { bom: true, delimiter: ';', record_delimiter: 'windows', escape_formulas: true } as const;

const HEADINGS = ['Stilling', 'Navn', 'Kontaktinformation', 'Dage', 'Antal dage', 'Løn'];
const WIDTHS = [26, 26, 34, 40, 11, 34];
const CSV_COLUMNS = 3;

/** Control characters are left out, since a spreadsheet cannot show them. */
const asCell = (text: string): string => onOneLine(text, ', ').replace(/(?!\t)\p{Cc}/gu, '');

/** A spreadsheet reads `_x0041_` as the character with that number, unless its first underscore is written so too. */
const literally = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

async function rowsFor(deps: Deps, user: Identity, id: string): Promise<string[][]> {
  const production = await findManaged(deps, user, id);
  const crew = (await findCrewFor(deps, user, production)) ?? [];
  const rows = crew.map(({ role, name, contactinfo = '', days, pay }) => {
    const title = production.positions.find((position) => position.role === role)?.title;
    const position = title ? `${roleLabel(role)} (${title})` : roleLabel(role);
    return [position, name, contactinfo, describeDays(days), String(days.length), describePay(pay)].map(asCell);
  });
  return [HEADINGS, ...rows];
}

export const downloadCsv: Route<Deps, 'GET /api/production/:id/crew.csv'> = async (deps, incoming) => {
  const rows = (await rowsFor(deps, incoming.user, incoming.params.id)).map((row) => row.slice(0, CSV_COLUMNS));
  incoming.response.attachment('holdliste.csv').send(stringify(rows, DANISH_EXCEL));
};

export const downloadXlsx: Route<Deps, 'GET /api/production/:id/crew.xlsx'> = async (deps, incoming) => {
  const rows = await rowsFor(deps, incoming.user, incoming.params.id);
  // The format `@` keeps a cell as text also when it is edited.
  const cells = rows.map((row, index) =>
    row.map((value) => ({
      value: literally(value),
      type: String,
      format: '@',
      ...(index === 0 && { fontWeight: 'bold' as const }),
    })),
  );
  const options = { sheet: 'Holdet', stickyRowsCount: 1, columns: WIDTHS.map((width) => ({ width })) };
  const file = await writeExcelFile(cells, options).toBuffer();
  incoming.response.attachment('holdliste.xlsx').send(file);
};
