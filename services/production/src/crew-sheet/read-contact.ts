import { email } from '@filmhold/contracts/common/fields';
import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { addressesIn } from '@filmhold/contracts/common/pasted';
import { quoted, type Reading } from './reading.ts';

/** Greenland's and the Faroes' numbers are the shortest in use. */
const MIN_DIGITS = 6;
/** Excel shows a long number as 4,52E+09, and copies only what it shows. */
const ROUNDED = /\d[.,]?\d*e\+(?:0?[7-9]|1\d)/i;
const NUMBER = new RegExp(String.raw`(?<![\w.@+-])(?:${ROUNDED.source}|\(?\+?\d[\d ().-]{4,30}\d)(?![\w.-]*@)`, 'gi');
const LABEL = /(?<!\S)(?:tlf|tel|telefon|mobil|phone|e-?mail|mail|eller|og)(?:\.?:|\.?(?!\S))/gi;
const SEPARATORS = /^[\s,;/|·–-]+|[\s,;/|·–-]+$/g;

const address = email();

/** Eight digits with other punctuation than spaces may be a date, and ten may be a CPR number. */
export const looksLikePhone = (cell: string): boolean =>
  /^(?:\(?(?:\+|00)\d[\d ().-]{6,}|(?:45 ?)?(?:\d ?){8}|(?:\d\d[.-]){3}\d\d)$/.test(cell) || ROUNDED.test(cell);

/** Takes the name out of `Navn <adresse>`. */
export const withoutAddress = (cell: string): string => cell.replace(/(?<=\S) ?[<(][^<(@]*@[^>)]*[>)]$/, '');

/** Splits a cell that may hold both a number and an address. A part that it lacks is empty. */
export function splitContact(cell: string): { phone: string; email: string } {
  const rest = cell.replace(NUMBER, '').replace(LABEL, '').replace(SEPARATORS, '');
  return { phone: (cell.match(NUMBER) ?? []).join(', '), email: rest.includes('@') ? rest : '' };
}

export function readEmail(cell: string | undefined): Reading<string> {
  if (!cell) return { value: null };
  const { data } = address.safeParse(cell);
  if (data) return { value: data };
  const problem =
    addressesIn(cell).length > 1
      ? 'Der står flere emailadresser. Behold én af dem.'
      : `${quoted(cell)} er ikke en gyldig emailadresse.`;
  return { value: onOneLine(cell, ', '), problem };
}

export function readPhone(cell: string | undefined): Reading<string> {
  if (!cell) return { value: null };
  if (ROUNDED.test(cell))
    return {
      value: null,
      problem: `Regnearket har forkortet telefonnummeret til ${quoted(cell)}. Skriv hele nummeret.`,
    };
  const value = onOneLine(cell, ', ');
  const isNumber = cell.replace(/\D/g, '').length >= MIN_DIGITS && !/@|e\+/i.test(cell);
  return isNumber ? { value } : { value, problem: `${quoted(cell)} ligner ikke et telefonnummer.` };
}
