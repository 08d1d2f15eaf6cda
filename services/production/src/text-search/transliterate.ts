import { plainText } from '@filmhold/contracts/common/plain-text';
import anyAscii from 'any-ascii';

/**
 * Letters of Europe's alphabets, which include the small capitals of "fancy text", and letters in boxes and discs.
 * Other scripts and emoji are left alone, since their ASCII forms are guesses or names.
 */
const LETTERS =
  /[[[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}]--\p{ASCII}]\u{1F150}-\u{1F189}]/gv;

/** The plain form of a text, with ł as l, ß as ss and Ж as Zh. Letters that `isKept` picks stay as they are. */
export function transliterate(text: string, isKept: (letter: string) => boolean): string {
  return plainText(text).replace(LETTERS, (letter) => (isKept(letter) ? letter : anyAscii(letter)));
}
