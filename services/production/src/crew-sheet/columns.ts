import { type Field, fieldHeadedBy } from './headings.ts';
import { isLabel } from './labels.ts';
import { looksLikePhone, withoutAddress } from './read-contact.ts';
import { looksLikePay } from './read-pay.ts';
import { rolesIn } from './read-role.ts';
import type { Row } from './reading.ts';

export interface Column {
  /** It is empty in a sheet without a header. */
  heading: string;
  /** A column without a field is passed over. `maybeName` is one of several that could hold the name. */
  field: Field | 'maybeName' | undefined;
}

type FilledColumn = Column & { cells: string[] };

const SAMPLE_CELLS = 50;
const WORDS = /^\p{L}[\p{L}\p{M} .,'’"-]*(?: \d{1,3})?$/u;
const FULL_NAME = /^\p{Lu}\S+ (?:.* )?[\p{Lu}\d]\S*$/u;

const mostly = ({ cells }: FilledColumn, test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 >= Math.max(1, cells.length);

function fieldByCells(column: FilledColumn): Field | undefined {
  if (mostly(column, (cell) => cell.includes('@'))) return 'contact';
  if (mostly(column, looksLikePhone)) return 'phone';
  return mostly(column, looksLikePay) ? 'pay' : undefined;
}

function markRole(free: FilledColumn[]): void {
  const counts = free.map(({ cells }) => cells.filter((cell) => rolesIn(cell).length > 0).length);
  const best = free[counts.indexOf(Math.max(1, ...counts))];
  if (best) best.field = 'role';
}

/** Full names are preferred to other words, which may be a town or a note. */
function markName(free: FilledColumn[], all: FilledColumn[]): void {
  const wordy = free.filter((column) => mostly(column, (cell) => WORDS.test(cell) && !isLabel(cell)));
  const candidates = [
    wordy.filter((column) => mostly(column, (cell) => FULL_NAME.test(cell))),
    all.filter((column) => column.field === 'contact' && mostly(column, (cell) => withoutAddress(cell) !== cell)),
    wordy,
  ].find((columns) => columns.length > 0);
  for (const column of candidates ?? []) column.field = candidates?.length === 1 ? 'name' : 'maybeName';
}

/**
 * A column's heading says what it holds, and without one its cells do. An unknown heading can only turn out to be the
 * role's or the name's, since the numbers and addresses under it may be anyone's.
 */
export function columnsOf(header: Row, rows: Row[]): Column[] {
  const width = Math.max(header.length, ...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, at): FilledColumn => {
    const heading = header[at] ?? '';
    return {
      heading,
      field: fieldHeadedBy(heading),
      cells: rows.flatMap((row) => row[at] || []).slice(0, SAMPLE_CELLS),
    };
  });
  const headed = new Set(columns.map(({ field }) => field));
  const free = (): FilledColumn[] => columns.filter(({ field }) => !field);

  for (const column of columns.filter(({ heading }) => !heading)) {
    const field = fieldByCells(column);
    if (!headed.has(field)) column.field = field;
  }
  if (!headed.has('role')) markRole(free());
  if (!headed.has('name') && !headed.has('firstName')) markName(free(), columns);
  return columns;
}
