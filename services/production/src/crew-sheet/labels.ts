import { fold } from '@filmhold/contracts/common/match-words';
import { MAX_TERM_LENGTH } from './reading.ts';

// Both patterns are model-compiled, and are matched against folded text.
const DEPARTMENT =
  /^(?:(?:post)?produ[ck]tion|post|instruktion|direction|manus|[ck]amera|foto|lys|light(?:ing)?|electric(?:al)?|grip|lyd|sound|scenografi|art|[ck]ostume|wardrobe|sminke|makeup|har|hair|klip|location|transport|ovrige?|andet|diverse|other|crew|hold|og|and|)s?(?:a?fdeling(?:en)?|afd|department|dept|hold(?:et)?)?$/;
const TOTAL = /\b(?:i ?alt|(?:sub)?total|sum|samlet)\b|^\d+ (?:personer|people)$/;

/** Tells a department's heading, such as "LYS & GRIP", or the label of a sum from a person's name. */
export function isLabel(cell: string): boolean {
  if (cell.length > MAX_TERM_LENGTH) return false;
  const text = fold(cell);
  const words = text.replace('make-up', 'makeup').match(/\p{L}+/gu) ?? [];
  return TOTAL.test(text) || words.every((word) => DEPARTMENT.test(word));
}
