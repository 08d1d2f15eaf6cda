import type { Identity } from '@filmhold/contracts/common/identity';
import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { totalPay } from '@filmhold/contracts/production/cost';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describePay } from '@filmhold/contracts/production/pay';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Route } from '@filmhold/service-kit/route';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Deps } from '../deps.ts';
import { findManaged } from '../postings/index.ts';
import { findCrewFor } from './crew-list.ts';

// The CSV dialect that Danish Excel reads. A cell that starts like a formula, such as +45…, gets an apostrophe.
const DANISH_EXCEL = { bom: true, delimiter: ';', record_delimiter: 'windows', escape_formulas: true } as const;

const HEADINGS = ['Stilling', 'Navn', 'Kontaktinformation', 'Dage', 'Antal dage', 'Løn', 'Sats', 'I alt', 'Fravær'];
const WIDTHS = [26, 26, 34, 40, 11, 34, 11, 13, 26];
const CSV_COLUMNS = 3;

/** Control characters are left out, since a spreadsheet cannot show them. */
const asCell = (text: string): string => onOneLine(text, ', ').replace(/(?!\t)\p{Cc}/gu, '');

/** A spreadsheet reads `_x0041_` as the character with that number, unless its first underscore is written so too. */
const literally = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

type Value = string | number | undefined;

async function rowsFor(deps: Deps, user: Identity, id: string): Promise<Value[][]> {
  const production = await findManaged(deps, user, id);
  const crew = (await findCrewFor(deps, user, production)) ?? [];
  const rows = crew.map(({ role, name, contactinfo, email, days, absentDays = [], pay = null }) => {
    const title = production.positions.find((position) => position.role === role)?.title;
    const position = title ? `${roleLabel(role)} (${title})` : roleLabel(role);
    const contact = [contactinfo, email].filter(Boolean).join(', ');
    const terms = [describeDays(days), days.length, describePay(pay), pay?.amount, totalPay({ days, pay })];
    const row = [position, name, contact, ...terms, describeDays(absentDays)];
    return row.map((value) => (typeof value === 'string' ? asCell(value) : value));
  });
  return [HEADINGS, ...rows];
}

/** The format `@` keeps a cell as text also when it is edited. */
function cellOf(value: Value, isHeading: boolean): Cell {
  if (value === undefined) return null;
  if (typeof value === 'number') return { value, type: Number, format: Number.isInteger(value) ? '#,##0' : '#,##0.00' };
  return { value: literally(value), type: String, format: '@', ...(isHeading && { fontWeight: 'bold' }) };
}

export const downloadCsv: Route<Deps, 'GET /api/production/:id/crew.csv'> = async (deps, incoming) => {
  const rows = (await rowsFor(deps, incoming.user, incoming.params.id)).map((row) => row.slice(0, CSV_COLUMNS));
  incoming.response.attachment('holdliste.csv').send(stringify(rows, DANISH_EXCEL));
};

export const downloadXlsx: Route<Deps, 'GET /api/production/:id/crew.xlsx'> = async (deps, incoming) => {
  const rows = await rowsFor(deps, incoming.user, incoming.params.id);
  const cells = rows.map((row, index) => row.map((value) => cellOf(value, index === 0)));
  const options = { sheet: 'Holdet', stickyRowsCount: 1, columns: WIDTHS.map((width) => ({ width })) };
  const file = await writeExcelFile(cells, options).toBuffer();
  incoming.response.attachment('holdliste.xlsx').send(file);
};
