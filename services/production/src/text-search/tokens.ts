import { fold } from '@filmhold/contracts/common/match-words';
import { type Region, regionsFoundBy } from '@filmhold/contracts/production/regions';
import { findRole, type RoleId } from '@filmhold/contracts/production/roles';
import { isAbbreviation, termsIn } from './names.ts';
import { danishHomographs } from './vocabulary.ts';
import { isShort, joinWords, phrasesIn } from './words.ts';

/**
 * The first token names the format of the others, so that a migration can find those in an older one. Like every token that
 * is not a word, it begins with a character that no search word has.
 */
export const TOKENS_VERSION = '#2';

export function roleToken(role: RoleId): string {
  return `#role:${role}`;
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

function abbreviationTokensIn(words: string[]): string[] {
  return words.flatMap((word, at) => {
    const next = words[at + 1];
    if (danishHomographs.has(word.toLowerCase())) return next ? [pairToken(word, next)] : [];
    // In small letters or with one capital, "pa" is more likely "på" from a keyboard without å.
    return isAbbreviation(word) && /[A-Z]$/.test(word) ? [abbreviationToken(word)] : [];
  });
}

/** Lists the regions whose filter finds the posting, and also Jylland, which has no filter. */
export function regionNamesOf(location: Region): string[] {
  const filters = Object.entries(regionsFoundBy).filter(([, found]) => found.includes(location));
  return [...filters.map(([name]) => name), ...(location.endsWith('jylland') ? ['Jylland'] : [])];
}

function namesOfRole(role: RoleId): Texts {
  return [findRole(role)?.label, ...(findRole(role)?.synonyms ?? [])];
}

/** A search finds a role by any part of its names. */
export function tokensOfRole(role: RoleId): string[] {
  return [...wordsIn(namesOfRole(role)).flatMap(suffixesOf), roleToken(role)];
}

/** A position also counts as the roles that its title names, such as "2. AD" or "Runner/PA". */
export function positionTokensOf({ title, description }: { title: string | null; description: string }): string[] {
  const titleWords = phrasesIn(title ?? '').flatMap((words) => words.map((word) => [word]));
  const prose = wordsIn([description]);
  return [
    ...new Set([
      ...wordsIn([title]).flatMap(suffixesOf),
      ...termsIn(titleWords).flatMap(({ roles }) => roles.map(roleToken)),
      ...prose.map(fold),
      ...abbreviationTokensIn(prose),
    ]),
  ];
}

interface Searchable {
  /** A search finds the title by any part of a word. */
  title: string;
  roles?: RoleId[];
  /** A search finds prose by the beginning of a word. */
  prose: Texts;
  /** Labels are found like prose. They are the site's own words, so none of them is read as an abbreviation. */
  labels: Texts;
}

/** MongoDB's own Danish text index misses compounds and the spellings of å, ø and æ, so these are stored instead. */
export function tokensOf({ roles = [], labels, ...texts }: Searchable): string[] {
  const [title, prose] = [wordsIn([texts.title]), wordsIn(texts.prose)];
  return [
    ...new Set([
      TOKENS_VERSION,
      ...title.flatMap(suffixesOf),
      ...roles.flatMap(tokensOfRole),
      ...[...prose, ...wordsIn(labels)].map(fold),
      ...[title, prose].flatMap(abbreviationTokensIn),
    ]),
  ];
}
