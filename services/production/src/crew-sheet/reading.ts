import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { fold } from '@filmhold/contracts/common/match-words';

const MAX_QUOTED = 60;

/** A longer text is no heading, role or pay, which saves looking it up. */
export const MAX_TERM_LENGTH = 80;

export type Row = string[];

/** What a row's cells say about one field. The value is null if they say nothing, or nothing certain. */
export interface Reading<Value> {
  value: Value | null;
  problem?: string;
}

/** Quotes cells in a problem, so that the manager need not look them up in the spreadsheet. */
export function quoted(...cells: string[]): string {
  const shortened = (cell: string): string => (cell.length > MAX_QUOTED ? `${cell.slice(0, MAX_QUOTED)}…` : cell);
  return cells.map((cell) => `„${shortened(onOneLine(cell)).toWellFormed()}“`).join(' og ');
}

/** Leaves out case, accents, spaces and punctuation, so that "E-mail:" is "email" and "Løn" is "lon". */
export const keyOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
