import type { Filter } from 'mongodb';
import type { StoredProduction } from './production.ts';
import { fold, isShort, joinWords, phrasesIn } from './search-words.ts';

const ENDINGS = ['', 'e', 'r', 's', 'n', 'en', 'er', 'et', 'ne', 'ene', 'ens', 'ets', 'ere', 'erne'];
const MIN_STEM_LENGTH = 4;

/** A word matches a token that begins with it, or that is the same word with another ending. */
export interface Word {
  prefix?: string;
  exact: string[];
}

/** Every phrase must match, in one of its spellings, with every word of that spelling. */
export type Search = Word[][][];

function inflectionsOf(word: string): string[] {
  const stems = ENDINGS.filter(
    (ending) => ending && word.endsWith(ending) && word.length - ending.length >= MIN_STEM_LENGTH,
  ).map((ending) => word.slice(0, -ending.length));
  const forms = stems.flatMap((stem) => ENDINGS.map((ending) => fold(stem + ending)));
  return [...new Set(forms)].filter((form) => !form.startsWith(word));
}

function parseWord(typed: string): Word {
  const word = fold(typed);
  return isShort(word) ? { exact: [word] } : { prefix: word, exact: inflectionsOf(word) };
}

export function parseSearch(typed: string): Search {
  return phrasesIn(typed).map((words) => [
    words.map(parseWord),
    ...(words.length > 1 ? [[parseWord(joinWords(words))]] : []),
  ]);
}

export function wordFilter({ prefix, exact }: Word): Filter<StoredProduction> {
  return {
    searchTokens: { $in: prefix ? [new RegExp(`^${prefix.replace(/[^\p{L}\p{N}]/gu, '\\$&')}`), ...exact] : exact },
  };
}

/** The same rule as `findMatches`, applied in memory to the tokens of one production. */
export function matchesSearch(search: Search, tokens: string[]): boolean {
  const found = ({ prefix, exact }: Word): boolean =>
    tokens.some((token) => exact.includes(token) || (prefix !== undefined && token.startsWith(prefix)));
  return search.every((spellings) => spellings.some((words) => words.every(found)));
}
