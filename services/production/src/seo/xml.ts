import XmlBuilder from 'fast-xml-builder';

const builder = new XmlBuilder({ ignoreAttributes: false, attributeNamePrefix: '@', suppressBooleanAttributes: false });

/** XML 1.0 has no way to write these, not even as a character reference. */
const ILLEGAL = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A key that starts with `@` is an attribute, and an array repeats its element. */
export function xmlDocument(root: object): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build(root).replace(ILLEGAL, ' ')}`;
}
