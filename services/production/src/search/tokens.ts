import { productionTypes } from '@filmhold/contracts/hiring';
import { findRole } from '@filmhold/contracts/roles';
import type { Posting } from '../productions/production.ts';
import { openPositions } from '../productions/status.ts';
import { fold, isShort, joined, phrasesIn } from './words.ts';

function wordsIn(texts: (string | null | undefined)[]): string[] {
  return phrasesIn(texts.join(' ')).flatMap((words) => (words.length > 1 ? [...words, joined(words)] : words));
}

/** Any part of a compound is the beginning of one of its tails. They are cut before folding, which would join "o|e". */
function tailsOf(word: string): string[] {
  return Array.from(word, (_, start) => fold(word.slice(start))).filter((tail, start) => start === 0 || !isShort(tail));
}

/** MongoDB's own Danish text index misses compounds and the spellings of å, ø and æ, so these are stored instead. */
export function searchTokensOf(posting: Posting): string[] {
  const positions = openPositions(posting);
  const roleNames = positions.flatMap(({ role, title }) => [
    title,
    findRole(role)?.label,
    ...(findRole(role)?.synonyms ?? []),
  ]);
  const type =
    posting.productionType === 'andet' ? null : posting.productionType && productionTypes[posting.productionType];
  const prose = [posting.description, posting.company, type, ...positions.map(({ description }) => description)];
  return [...new Set([...wordsIn([posting.title, ...roleNames]).flatMap(tailsOf), ...wordsIn(prose).map(fold)])];
}
