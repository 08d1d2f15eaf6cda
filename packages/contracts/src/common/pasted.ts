// An address or a link is often copied together with what stood around it.

// The lookbehind keeps a long run of dots from being read once for each of them.
const END_OF_SENTENCE = /(?<![.,;\s])[.,;\s]+$/;
const ENCLOSED = /^(?:<.*>|\(.*\)|\[.*\]|["'“”„‘’»«].*["'“”‘’»«])$/s;
const IN_BRACKETS = /<([^<>]*)>|\(([^()]*)\)|\[([^[\]]*)\]/;

/** Removes the brackets or quotation marks around a value, and the punctuation after it. */
export function unwrapped(pasted: string): string {
  const value = pasted.replace(END_OF_SENTENCE, '');
  return ENCLOSED.test(value) ? value.slice(1, -1).trim() : value;
}

/** Finds the different words that look like an email address. */
export function addressesIn(pasted: string): string[] {
  const words = pasted.toLowerCase().split(/[\s<>()[\],;:/"]+/);
  return [...new Set(words.filter((word) => /.@./.test(word)).map(unwrapped))];
}

/**
 * Takes the address out of `Navn <adresse>`, `adresse (Navn)` or a `mailto:` link. Only brackets set a name apart, since
 * `anna hansen@example.org` is a slip, and its last word may be a stranger's address.
 */
export function bareAddress(pasted: string): string {
  const value = unwrapped(pasted);
  const address = value.split(IN_BRACKETS).findLast((part) => part && /\S@\S/.test(part)) ?? value;
  // An iPhone curls the apostrophe as it is typed.
  return unwrapped(address.trim())
    .replace(/^mailto:([^?]*).*/is, '$1')
    .replaceAll('’', "'");
}
