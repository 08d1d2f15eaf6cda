import { fold } from '@filmhold/contracts/common/match-words';
import { type RoleId, roles as allRoles } from '@filmhold/contracts/production/roles';
import { isAbbreviation, type Term, termsIn } from './names.ts';
import { abbreviationToken, pairToken, roleToken, tokensOfRole } from './tokens.ts';
import { danishHomographs, joiningWords } from './vocabulary.ts';
import { isShort, joinWords, phrasesIn } from './words.ts';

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
function parsePhrase(words: string[], strict: boolean): Search {
  const joined = parseWord(joinWords(words));
  if (words.length === 1) return joined;
  const apart = termsIn(words.map((word) => [word])).flatMap((term) => parseTerm(term, strict));
  return either(apart, joined);
}

function parseTerm({ phrases, roles, translations }: Term, strict: boolean): Search {
  const asRole = anyToken(roles.map(roleToken));
  if (strict && roles.length > 0) return asRole;
  const asWords = phrases.flatMap((words) => parsePhrase(words, strict));
  return translations.map(parseWord).reduce(either, either(asWords, asRole));
}

const isJoining = ({ phrases }: Term): boolean => joiningWords.has(phrases.join().toLowerCase());

/** With `strict`, a word that names a role finds only that role, and not a text that mentions it. */
export function parseSearch(typed: string, strict = false): Search {
  const terms = termsIn(phrasesIn(typed));
  // On its own, a joining word joins nothing, and may be the beginning of a name such as Tilde.
  const hasOthers = !terms.every(isJoining);
  const search = terms.flatMap((term, at) => {
    if (hasOthers && isJoining(term)) return [];
    const word = term.phrases.join();
    const next = terms[at + 1]?.phrases[0]?.[0];
    const mayBeDanish = next && danishHomographs.has(word.toLowerCase()) && word !== word.toUpperCase();
    return either(parseTerm(term, strict), anyToken(mayBeDanish ? [pairToken(word, next)] : []));
  });
  return [...new Map(search.map((condition) => [JSON.stringify(condition), condition])).values()];
}

/** Gives the test that a stored list of tokens must pass to meet the condition. */
export function tokensMeeting({ prefixes, exact }: Condition): { $in: (string | RegExp)[] } {
  const patterns = prefixes.map((prefix) => new RegExp(`^${prefix.replace(/[^\p{L}\p{N}]/gu, '\\$&')}`));
  return { $in: [...patterns, ...exact] };
}

export function conditionFilter(condition: Condition): { searchTokens: { $in: (string | RegExp)[] } } {
  return { searchTokens: tokensMeeting(condition) };
}

/** Applies the same rule as `tokensMeeting`, in memory. */
export function isMetBy({ prefixes, exact }: Condition, tokens: string[]): boolean {
  return tokens.some((token) => exact.includes(token) || prefixes.some((prefix) => token.startsWith(prefix)));
}

const everyRole = allRoles.map(({ id }) => ({ id, tokens: [...new Set(tokensOfRole(id))] }));

/** Lists the roles whose names meet the condition, as "mester" is met by the belysningsmester and the tonemester. */
export function rolesMeeting(condition: Condition): RoleId[] {
  return everyRole.filter(({ tokens }) => isMetBy(condition, tokens)).map(({ id }) => id);
}

/** Lists the roles that a whole word or phrase of the search names. */
export function rolesNamedIn(search: Search): RoleId[] {
  return allRoles.map(({ id }) => id).filter((id) => search.some(({ exact }) => exact.includes(roleToken(id))));
}
