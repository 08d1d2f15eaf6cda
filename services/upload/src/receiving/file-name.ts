const MAX_LENGTH = 255;
// Browsers escape these three in a form's file names, and nothing else.
const ESCAPED = /%(?:22|0D|0A)/g;
// Control characters, and those that turn text around and so can disguise an extension.
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** The name as it was sent. One that is too long loses its middle, so that the extension stays. */
export function sanitizeFileName(sent = ''): string {
  const name = sent.replace(ESCAPED, decodeURIComponent).toWellFormed().replace(INVISIBLE, '').trim().normalize('NFC');
  const characters = Array.from(name);
  if (characters.length <= MAX_LENGTH) return name || 'fil';
  return [...characters.slice(0, MAX_LENGTH - 21), '…', ...characters.slice(-20)].join('');
}
