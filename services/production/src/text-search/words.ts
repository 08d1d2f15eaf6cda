import { transliterate } from './transliterate.ts';

const MAX_WORD_LENGTH = 48;
/** These letters are kept until `fold`, because they tell "på" from "PA". */
const DANISH_LETTERS = /[æøå]/i;

/** Words of one or two letters only match whole. */
export function isShort(folded: string): boolean {
  return folded.replaceAll('ae', 'æ').length <= 2;
}

/**
 * Splits a text's plain form at spaces into phrases, and each phrase at punctuation: "B-foto og lyd" is
 * [[B, foto], [og], [lyd]].
 */
export function phrasesIn(text: string): string[][] {
  return transliterate(text, (letter) => DANISH_LETTERS.test(letter))
    .replace(/\p{M}/gu, '')
    .split(' ')
    .map((phrase) => (phrase.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, MAX_WORD_LENGTH)))
    .filter((words) => words.length > 0);
}

/** "make-up" is also spelt "makeup". */
export function joinWords(words: string[]): string {
  return words.join('').slice(0, MAX_WORD_LENGTH);
}
