import { fold } from '@filmhold/contracts/common/match-words';
import { type RoleId, roles } from '@filmhold/contracts/production/roles';
import { abbreviations, englishRoleNames, otherNames, shortRoleNames } from './vocabulary.ts';
import { joinWords, phrasesIn } from './words.ts';

const MAX_PHRASES_IN_NAME = 4;
const ENDINGS = ['', 's', 'e', 'n', 'r', 'en', 'er', 'ne', 'ens', 'ere', 'erne'];

/** One word or phrase of a text, or several that make up a name: "director of photography". */
export interface Term {
  phrases: string[][];
  /** The roles that it names. */
  roles: RoleId[];
  /** The words that it is another name for. */
  translations: string[];
}

export function isAbbreviation(word: string): boolean {
  return abbreviations.has(word.toLowerCase());
}

/** Leaves out spaces and punctuation, so that "make-up artist" is "makeup artist". */
function keyOf(phrases: string[][]): string {
  const joined = joinWords(phrases.flat());
  // Capitals keep an abbreviation apart from the words that fold to it, such as "på".
  return isAbbreviation(joined) ? joined.toUpperCase() : fold(joined);
}

function indexByName<Meaning>(entries: [Meaning, readonly string[]][]): Map<string, Meaning[]> {
  const index = new Map<string, Meaning[]>();
  for (const [meaning, names] of entries) {
    const keys = names.map((name) => keyOf(phrasesIn(name)));
    const forms = keys.flatMap((key) => (isAbbreviation(key) ? key : ENDINGS.map((ending) => fold(key + ending))));
    for (const form of new Set(forms)) index.set(form, [...(index.get(form) ?? []), meaning]);
  }
  return index;
}

const rolesByName = indexByName(
  roles.map(({ id, label, synonyms }) => [id, [label, ...synonyms, ...(englishRoleNames[id] ?? [])]]),
);
const rolesByShortName = indexByName(roles.map(({ id }) => [id, shortRoleNames[id] ?? []]));
const translationsByName = indexByName(Object.entries(otherNames));

function termOf(phrases: string[][]): Term {
  const key = keyOf(phrases);
  // "a d" and "P A" are not abbreviations, nor is "grip en" a form of "grip".
  const isAccident = phrases.length > 1 && (isAbbreviation(key) || ENDINGS.includes(keyOf(phrases.slice(-1))));
  if (isAccident) return { phrases, roles: [], translations: [] };
  return { phrases, roles: rolesByName.get(key) ?? [], translations: translationsByName.get(key) ?? [] };
}

/** Lists the roles that the whole text is a name of. "Gaffer" names one, and "gaffers assistent" none. */
export function rolesCalled(text: string): RoleId[] {
  const key = keyOf(phrasesIn(text));
  return rolesByName.get(key) ?? rolesByShortName.get(key) ?? [];
}

function longestTermAt(phrases: string[][], start: number): Term {
  for (let length = MAX_PHRASES_IN_NAME; length > 1; length--) {
    const term = termOf(phrases.slice(start, start + length));
    if (term.roles.length > 0 || term.translations.length > 0) return term;
  }
  return termOf(phrases.slice(start, start + 1));
}

/** Groups phrases into terms. The longest name wins, so "assistant director" does not name the director. */
export function termsIn(phrases: string[][]): Term[] {
  const terms: Term[] = [];
  for (let start = 0; start < phrases.length;) {
    const term = longestTermAt(phrases, start);
    terms.push(term);
    start += term.phrases.length;
  }
  return terms;
}
