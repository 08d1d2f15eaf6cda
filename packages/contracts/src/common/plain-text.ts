import { withoutInvisibles } from './invisible.ts';

/**
 * Undoes the styling that pasted text brings along: bold, italic, joined and full-width letters, curly quotes, every
 * kind of hyphen and space, and what shows as nothing. It is used for searching and drawing, and text is stored as it
 * was typed.
 */
export function plainText(text: string): string {
  // NFKC would turn an acute accent that stands for an apostrophe into a space and a mark.
  return withoutInvisibles(text.replace(/[‘’‚‛ʼ´′]/g, "'"))
    .normalize('NFKC')
    .replace(/[“”„‟]/g, '"')
    .replace(/[\p{Dash}\u2043]/gu, '-')
    .replace(/\u2044/g, '/')
    .replace(/[\s\u0085]+/g, ' ')
    .trim();
}
