import { isAbbreviation, type Term, termsIn } from './names.ts';
import { abbreviationToken, pairToken, roleToken } from './tokens.ts';
import { danishHomographs } from './vocabulary.ts';
import { fold, isShort, joinWords, phrasesIn } from './words.ts';

const ENDINGS = ['', 'e', 'r', 's', 'n', 'en', 'er', 'et', 'ne', 'ene', 'ens', 'ets', 'ere', 'erne'];
const MIN_STEM_LENGTH = 4;

/**
 * A document meets a condition if one of its tokens begins with one of `prefixes`, or is one of `exact`. That takes one
 * index scan.
 */
export interface Condition {
  prefixes: string[];
  exact: string[];
}

/** Every condition must be met. */
export type Search = Condition[];

function anyToken(exact: string[]): Search {
  return [{ prefixes: [], exact }];
}

/** "(a and b) or c" is "(a or c) and (b or c)". */
function either(first: Search, second: Search): Search {
  return first.flatMap((a) =>
    second.map((b) => ({ prefixes: [...a.prefixes, ...b.prefixes], exact: [...a.exact, ...b.exact] })),
  );
}

function inflectionsOf(word: string): string[] {
  const stems = ENDINGS.filter(
    (ending) => ending && word.endsWith(ending) && word.length - ending.length >= MIN_STEM_LENGTH,
  ).map((ending) => word.slice(0, -ending.length));
  const forms = stems.flatMap((stem) => ENDINGS.map((ending) => fold(stem + ending)));
  return [...new Set(forms)].filter((form) => !form.startsWith(word));
}

/** A word matches a token that begins with it, or that is the same word with another ending. */
function parseWord(typed: string): Search {
  if (isAbbreviation(typed)) return anyToken([abbreviationToken(typed)]);
  const word = fold(typed);
  return isShort(word) ? anyToken([word]) : [{ prefixes: [word], exact: inflectionsOf(word) }];
}

/** "make-up" is two words or one, and each word of "gaffer/PA" may be a name. */
function parsePhrase(words: string[], paid: boolean): Search {
  const joined = parseWord(joinWords(words));
  if (words.length === 1) return joined;
  const apart = termsIn(words.map((word) => [word])).flatMap((term) => parseTerm(term, paid));
  return either(apart, joined);
}

function parseTerm({ phrases, roles, translations }: Term, paid: boolean): Search {
  const asRole = anyToken(roles.map((role) => roleToken(role, paid)));
  if (paid && roles.length > 0) return asRole;
  const asWords = phrases.flatMap((words) => parsePhrase(words, paid));
  return translations.map(parseWord).reduce(either, either(asWords, asRole));
}

/** `paid` makes a word that names a role ask for that role to be paid. */
export function parseSearch(typed: string, paid = false): Search {
  const terms = termsIn(phrasesIn(typed));
  const search = terms.flatMap((term, at) => {
    const word = term.phrases.join();
    const next = terms[at + 1]?.phrases[0]?.[0];
    const mayBeDanish = next && danishHomographs.has(word.toLowerCase()) && word !== word.toUpperCase();
    return either(parseTerm(term, paid), anyToken(mayBeDanish ? [pairToken(word, next)] : []));
  });
  return [...new Map(search.map((condition) => [JSON.stringify(condition), condition])).values()];
}

export function conditionFilter({ prefixes, exact }: Condition): { searchTokens: { $in: (string | RegExp)[] } } {
  const patterns = prefixes.map((prefix) => new RegExp(`^${prefix.replace(/[^\p{L}\p{N}]/gu, '\\$&')}`));
  return { searchTokens: { $in: [...patterns, ...exact] } };
}

/** Applies the same rule as `conditionFilter`, in memory, to the tokens of one production. */
export function matchesSearch(search: Search, tokens: string[]): boolean {
  return search.every(({ prefixes, exact }) =>
    tokens.some((token) => exact.includes(token) || prefixes.some((prefix) => token.startsWith(prefix))),
  );
}
