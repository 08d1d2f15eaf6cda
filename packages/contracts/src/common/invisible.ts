// Pasted text brings along zero-width spaces, soft hyphens, direction marks, fillers and the blank Braille cell.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc]|(?![\s\u0085])\p{Cc}/gu;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** True for a text that shows as nothing. */
export function isBlank(text: string): boolean {
  return !/[^\s\u0085]/.test(withoutInvisibles(text));
}
