// Every search compares words by `fold`: the list of productions and the directory through their stored tokens, and
// the searches in a short list through `matcherFor`.
import { plainText } from './plain-text.ts';

/** Unicode does not take these Latin letters apart into a plain letter and an accent. */
const WHOLE_LETTERS: Record<string, string> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ĸ: 'q',
  ł: 'l',
  ŋ: 'ng',
  œ: 'oe',
  ß: 'ss',
  ŧ: 't',
  þ: 'th',
};

/**
 * Puts a word in lower case without accents. It also gives one spelling to å, aa and a, to ø, oe and o, and to æ and
 * ae.
 */
export function fold(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => WHOLE_LETTERS[letter] ?? letter)
    .replace(/a+/g, 'a')
    .replace(/[oø]e*/g, 'o');
}

const PUNCTUATION = /[^\p{L}\p{M}\p{N} ]/gu;

/**
 * Makes a test of whether each typed word is a part of one of the texts, so that "rene kjærgård" finds René Kjærgaard
 * and "annemarie" finds Anne-Marie. What has no letter or digit must be there as it was typed.
 */
export function matcherFor(typed: string): (...texts: (string | null | undefined)[]) => boolean {
  const words = plainText(typed)
    .split(' ')
    .flatMap((phrase) => phrase.match(/[\p{L}\p{M}\p{N}]+/gu)?.map(fold) ?? phrase)
    .filter(Boolean);
  return (...texts) => {
    if (words.length === 0) return true;
    const text = plainText(texts.join(' '));
    // Folding drops the "e" of "oe", so the unfolded text is needed to find "effekt" in "videoeffekt".
    const spellings = [fold(text), fold(text.replace(PUNCTUATION, '')), text.toLowerCase()].join(' ');
    return words.every((word) => spellings.includes(word));
  };
}
