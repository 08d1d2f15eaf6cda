const MAX_WORD_LENGTH = 48;

/** Lower case, without accents, and with one spelling for å, aa and a, for ø, oe and o, and for æ and ae. */
export function fold(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/æ/g, 'ae')
    .replace(/a+/g, 'a')
    .replace(/[oø]e*/g, 'o');
}

/** Words of one or two letters only match whole. */
export function isShort(folded: string): boolean {
  return folded.replaceAll('ae', 'æ').length <= 2;
}

/** Splits text at spaces into phrases, and each phrase at punctuation: "B-foto og lyd" is [[B, foto], [og], [lyd]]. */
export function phrasesIn(text: string): string[][] {
  return text
    .split(/\s+/)
    .map((phrase) => (phrase.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map((word) => word.slice(0, MAX_WORD_LENGTH)))
    .filter((words) => words.length > 0);
}

/** "make-up" is also spelt "makeup". */
export function joinWords(words: string[]): string {
  return words.join('').slice(0, MAX_WORD_LENGTH);
}
