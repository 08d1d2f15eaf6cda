import { productionTypes } from '@filmhold/contracts/hiring';
import { findRole } from '@filmhold/contracts/roles';
import type { Posting } from './production.ts';
import { fold, isShort, joinWords, phrasesIn } from './search-words.ts';
import { openPositions } from './status.ts';

function wordsIn(texts: (string | null | undefined)[]): string[] {
  return phrasesIn(texts.join(' ')).flatMap((words) => (words.length > 1 ? [...words, joinWords(words)] : words));
}

/**
 * Storing every suffix lets a prefix search find any part of a compound word. The word is cut before folding, because
 * folding turns "oe" into "o" and would lose the start of "effekt" in "videoeffekt".
 */
function suffixesOf(word: string): string[] {
  return Array.from(word, (_, start) => fold(word.slice(start))).filter(
    (suffix, start) => start === 0 || !isShort(suffix),
  );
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
  return [...new Set([...wordsIn([posting.title, ...roleNames]).flatMap(suffixesOf), ...wordsIn(prose).map(fold)])];
}
