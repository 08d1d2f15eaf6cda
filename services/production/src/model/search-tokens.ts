import { isPaid } from '@filmhold/contracts/production/pay';
import { type Region, regionsFoundBy } from '@filmhold/contracts/production/regions';
import { findRole, type RoleId } from '@filmhold/contracts/production/roles';
import type { Posting, StoredPosition } from './production.ts';
import { isAbbreviation, termsIn } from './search-names.ts';
import { danishHomographs } from './search-vocabulary.ts';
import { fold, isShort, joinWords, phrasesIn } from './search-words.ts';
import { openPositions } from './status.ts';

/**
 * The first token of every listed production. Release 0.1.0 begins with a word instead, which is how its tokens are found
 * and renewed. Like every token that is not a word, it begins with a character that no search word has.
 */
export const TOKENS_VERSION = '#2';

/** Listed productions whose first token is a word. A partial index holds just these. */
export const HAS_OLD_TOKENS = { 'searchTokens.0': { $gte: '0' } };

export function roleToken(role: RoleId, paid: boolean): string {
  return `#${paid ? 'paid' : 'role'}:${role}`;
}

export function abbreviationToken(word: string): string {
  return `#abbreviation:${word.toLowerCase()}`;
}

/** "dit" is searched as the role, so the Danish word is found only with the word that follows it: "Dit liv". */
export function pairToken(homograph: string, next: string): string {
  return `#pair:${fold(homograph)} ${fold(next)}`;
}

type Texts = (string | null | undefined)[];

function wordsIn(texts: Texts): string[] {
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

/** A position also counts as the roles that its title names, such as "2. AD" or "Runner/PA". */
function roleTokensOf({ role, title, pay }: StoredPosition): string[] {
  const titleWords = phrasesIn(title ?? '').flatMap((words) => words.map((word) => [word]));
  return [role, ...termsIn(titleWords).flatMap(({ roles }) => roles)].flatMap((named) =>
    [false, isPaid(pay)].map((paid) => roleToken(named, paid)),
  );
}

function abbreviationTokensIn(words: string[]): string[] {
  return words.flatMap((word, at) => {
    const next = words[at + 1];
    if (danishHomographs.has(word.toLowerCase())) return next ? [pairToken(word, next)] : [];
    // In small letters or with one capital, "pa" is more likely "på" from a keyboard without å.
    return isAbbreviation(word) && /[A-Z]$/.test(word) ? [abbreviationToken(word)] : [];
  });
}

/** The regions whose filter finds the posting, and Jylland, which has no filter. */
export function regionNamesOf(location: Region): string[] {
  const filters = Object.entries(regionsFoundBy).filter(([, found]) => found.includes(location));
  return [...filters.map(([name]) => name), ...(location.endsWith('jylland') ? ['Jylland'] : [])];
}

export function namesOfRole(role: RoleId): Texts {
  return [findRole(role)?.label, ...(findRole(role)?.synonyms ?? [])];
}

interface Searchable {
  /** Found by any part of a word, as `roleNames` are. */
  title: string;
  roleNames: Texts;
  /** Found by the beginning of a word. */
  prose: Texts;
  /** The same, for the site's own words, in which no abbreviation is meant. */
  labels: Texts;
  roleTokens: string[];
}

/** MongoDB's own Danish text index misses compounds and the spellings of å, ø and æ, so these are stored instead. */
export function tokensOf({ roleNames, labels, roleTokens, ...texts }: Searchable): string[] {
  const [title, prose] = [wordsIn([texts.title]), wordsIn(texts.prose)];
  return [
    ...new Set([
      TOKENS_VERSION,
      ...[...title, ...wordsIn(roleNames)].flatMap(suffixesOf),
      ...[...prose, ...wordsIn(labels)].map(fold),
      ...roleTokens,
      ...[title, prose].flatMap(abbreviationTokensIn),
    ]),
  ];
}

export function searchTokensOf(posting: Posting): string[] {
  const { title, description, company, productionType, town, location } = posting;
  const positions = openPositions(posting);
  const type = productionType === 'andet' ? null : productionType;
  return tokensOf({
    title,
    roleNames: positions.flatMap((position) => [position.title, ...namesOfRole(position.role)]),
    prose: [description, company, ...positions.map((position) => position.description)],
    labels: [type, town, ...regionNamesOf(location)],
    roleTokens: positions.flatMap(roleTokensOf),
  });
}
