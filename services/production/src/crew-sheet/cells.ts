import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import { linesOf, onOneLine } from '@filmhold/contracts/common/line-breaks';
import { CsvError, parse } from 'csv-parse/sync';
import { fieldHeadedBy, findHeader } from './headings.ts';
import { rolesIn } from './read-role.ts';
import type { Row } from './reading.ts';

/** These leave room for a full crew with its headings, and bound the work that any text can cause. */
export const MAX_ROWS = 600;
const MAX_COLUMNS = 100;
const MAX_CELL_LENGTH = 600;

const DELIMITERS = ['\t', ';', ','];
const SAMPLE_LINES = 30;
const PLACEHOLDER = /^(?:[\p{Dash}.]*|n\/a|null|none|ingen|(?:løn )?ikke oplyst)$/iu;

function tidy(cell: string): string {
  const text = onOneLine(cell.slice(0, MAX_CELL_LENGTH).replace(/[^\S\n]+/g, ' '), '\n')
    // A spreadsheet keeps a number as text by writing it as '0045 or ="0045".
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/^"([^"]*)$|^([^"]*)"$/, '$1$2')
    .trim();
  return PLACEHOLDER.test(text) ? '' : text.toWellFormed().normalize('NFC');
}

/** Returns nothing if a stray quotation mark is never closed, or has swallowed the rest of its row. */
function parseQuoted(text: string, delimiter: string): Row[] | undefined {
  try {
    const ltrim = delimiter !== '\t';
    const rows = parse(text, { delimiter, ltrim, relax_quotes: true, relax_column_count: true, to: MAX_ROWS + 1 });
    const holdsRow = (cell: string, row: Row): boolean =>
      cell.includes('\n') && cell.split(delimiter).length >= Math.max(2, row.length);
    return rows.some((row) => row.some((cell) => holdsRow(cell, row))) ? undefined : rows;
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function rowsOf(lines: string[], delimiter: string): Row[] {
  const rows =
    parseQuoted(lines.join('\n'), delimiter) ??
    lines.slice(0, MAX_ROWS + 1).flatMap((line) => parseQuoted(line, delimiter) ?? [line.split(delimiter)]);
  return rows.map((row) => row.slice(0, MAX_COLUMNS));
}

/** Counting the characters would not do, since amounts hold commas and a cell with two addresses holds a semicolon. */
function delimiterOf(lines: string[]): string {
  const isKnown = (cell: string): boolean =>
    /^[^\s;,@]+@[^\s;,@]+$/.test(cell) || rolesIn(cell).length > 0 || fieldHeadedBy(cell) !== undefined;
  const scored = DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter))).map((delimiter) => {
    const cells = rowsOf(lines, delimiter).flatMap((row) => (row.length > 1 ? row.map(tidy) : []));
    return { delimiter, score: cells.filter(isKnown).length };
  });
  return scored.toSorted((one, other) => other.score - one.score)[0]?.delimiter ?? '\t';
}

/** Joins the halves of `3.500,-` and `3.500,50`. Without a header to count by, only the usual øre are taken as such. */
function withWholeAmounts(row: Row, headerLength: number | undefined): Row {
  const secondHalf = headerLength ? /^(?:[-–]|\d{1,3}(?![\d.]| \d))/ : /^(?:[-–]|(?:00|25|50|75|\d00)(?![\d.]| \d))/;
  let surplus = headerLength ? row.length - headerLength : Infinity;
  const whole: Row = [];
  for (const cell of row) {
    const isSplit = surplus > 0 && /^\D*(?:\d{1,3}[.\s])?\d{1,6}$/.test(whole.at(-1) ?? '') && secondHalf.test(cell);
    whole.push(isSplit ? `${whole.pop()},${cell}` : cell);
    if (isSplit) surplus--;
  }
  return whole;
}

/** Splits pasted text into rows of tidy cells. It stops at one row more than `MAX_ROWS`. */
export function cellsOf(text: string): Row[] {
  const lines = linesOf(withoutInvisibles(text)).filter((line) => /[^\s;,]/.test(line));
  const delimiter = delimiterOf(lines.slice(0, SAMPLE_LINES));
  const rows = rowsOf(lines, delimiter);
  if (delimiter !== ',') return rows.map((row) => row.map(tidy));
  const headerLength = findHeader(rows.map((row) => row.map(tidy)))?.length;
  return rows.map((row) => withWholeAmounts(row, headerLength).map(tidy));
}
