import { withPlainLineBreaks } from '@filmhold/contracts/common/line-breaks';
import { LinkifyIt, REBuilder } from 'linkify-it';
import { type FoundLink, findPhoneNumbers } from './find-phone-numbers.ts';

export interface TextPart {
  text: string;
  href?: string;
}

class Patterns extends REBuilder {
  /** The library's own takes no æ, ø or å, and misses an address right after a colon or a Danish quotation mark. */
  override get_mail_name_validator(): RegExp {
    return /([\p{L}\d][\p{L}\d._+'’-]{0,63})$/u;
  }
}

const linkify = new LinkifyIt({ rebuilder: new Patterns() })
  .add('ftp:', null)
  .add('//', null)
  .add('mailto:', {
    // The address itself is found without the prefix.
    validate: () => 0,
    // An iPhone curls the apostrophe as it is typed.
    normalize: (match) => void (match.url = `mailto:${match.raw.replaceAll('’', "'")}`),
  })
  .add('www.', {
    validate: (text, start, self) => Math.max(0, self.testSchemaAt(`//${text.slice(start)}`, 'https:', 0) - 2),
    normalize: (match) => void (match.url = `https://${match.raw}`),
  });

/** This is what is found in a slip such as `www.example,org`. */
const NO_ENDING = /^https?:\/\/www\.[^./]+(?:\/|$)/i;

function split(text: string, links: FoundLink[], splitRest: (rest: string) => TextPart[]): TextPart[] {
  const parts = links.flatMap(({ index, lastIndex, url }, number) => [
    ...splitRest(text.slice(links[number - 1]?.lastIndex, index)),
    { text: text.slice(index, lastIndex), href: url },
  ]);
  return [...parts, ...splitRest(text.slice(links.at(-1)?.lastIndex))];
}

/** Cuts free text into its phone numbers, email addresses and web links, and what lies between them. */
export function findLinks(stored: string): TextPart[] {
  const text = withPlainLineBreaks(stored);
  const links = (linkify.match(text) ?? []).filter(({ url }) => !NO_ENDING.test(url));
  // Numbers come last, because an address may hold eight digits.
  return split(text, links, (rest) => split(rest, findPhoneNumbers(rest), (plain) => [{ text: plain }]));
}
