import type { SheetRow } from '@filmhold/contracts/production/calls/crew-sheet';
import { repeatProblems } from '@filmhold/contracts/production/inputs/crew-sheet';
import { TOO_MANY_GUESTS } from '@filmhold/contracts/production/inputs/crew';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { invalid } from '@filmhold/service-kit/refusal';
import { cellsOf, MAX_ROWS } from './cells.ts';
import { columnsOf } from './columns.ts';
import { findHeader } from './headings.ts';
import { readRow } from './read-row.ts';
import { keyOf, type Row } from './reading.ts';

const TOO_MANY = `${TOO_MANY_GUESTS} Del listen op, og indsæt en del ad gangen.`;
const NO_ONE = 'Vi fandt ingen personer. Kopiér rækkerne med navn og stilling, gerne med overskrifterne.';

const hasSeveralCells = (row: Row): boolean => row.filter(Boolean).length > 1;

/** What stands above the table is its title. Without a header, the table begins at the first row of several cells. */
function bodyOf(rows: Row[], header: Row | undefined): Row[] {
  const start = header ? rows.indexOf(header) + 1 : Math.max(0, rows.findIndex(hasSeveralCells));
  // Each department may repeat the header, with its own name in one of the cells.
  const isHeaderAgain = (row: Row): boolean => hasSeveralCells(row.filter((cell, at) => cell === header?.[at]));
  return rows.slice(start).filter((row) => !isHeaderAgain(row));
}

const differ = (one: string | null, other: string | null): boolean => Boolean(one && other && one !== other);

/** Two people may share a name, which their addresses then show. */
function withRepeatsMarked(people: SheetRow[]): SheetRow[] {
  const keys = people.map(({ name, email }) => ({ name: keyOf(name ?? ''), email }));
  const repeats = keys.map(({ name, email }, at) =>
    keys
      .slice(0, at)
      .some(
        (above) => (email && email === above.email) || (name && name === above.name && !differ(email, above.email)),
      ),
  );
  return people.map((row, at) => (repeats[at] ? { ...row, problems: [repeatProblems.inSheet, ...row.problems] } : row));
}

/** Reads pasted cells as people, and refuses a text that holds none or too many. */
export function readSheet(text: string): SheetRow[] {
  const rows = cellsOf(text);
  if (rows.length > MAX_ROWS) throw invalid(TOO_MANY, 'text');
  const header = findHeader(rows);
  const body = bodyOf(rows, header);
  const columns = columnsOf(header ?? [], body.some(hasSeveralCells) ? body.filter(hasSeveralCells) : body);
  const people = body.flatMap((row) => readRow(row, columns) ?? []);
  if (people.length > maxCount.guestsAtOnce) throw invalid(TOO_MANY, 'text');
  if (people.length === 0) throw invalid(NO_ONE, 'text');
  return withRepeatsMarked(people);
}
