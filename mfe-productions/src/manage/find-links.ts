export interface TextPart {
  text: string;
  href?: string;
}

const email = /[\p{L}\d][\p{L}\d._%+-]{0,63}@(?:[\p{L}\d-]+\.)+\p{L}{2,}/u;
const web = /(?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;:!?)]/;
// Eight Danish digits are tried first, so that a second number beside the first is not swallowed.
const danish = /(?:(?:\(\+45\)|\+45|0045)[ -]?)?[2-9](?:(?: ?\d){7}|\d(?:[-.]\d\d){3})/;
const foreign = /(?:\+|00)[1-9](?:[ ()-]{0,2}\d){7,14}/;

const LINK = new RegExp(
  `(?<email>${email.source})|(?<web>${web.source})|(?<![\\d+])(?:${danish.source}|${foreign.source})(?!\\d)`,
  'giu',
);

function hrefOf({ 0: text, groups }: RegExpExecArray): string {
  if (groups?.email) return `mailto:${text}`;
  if (groups?.web) return /^www/i.test(text) ? `https://${text}` : text;
  const number = text.replace(/\(0\)|[^\d+]/g, '').replace(/^00/, '+');
  return `tel:${number.startsWith('+') ? '' : '+45'}${number}`;
}

/** Cuts free text into its phone numbers, email addresses and web links, and what lies between them. */
export function findLinks(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let done = 0;
  for (const match of text.matchAll(LINK)) {
    parts.push({ text: text.slice(done, match.index) }, { text: match[0], href: hrefOf(match) });
    done = match.index + match[0].length;
  }
  return [...parts, { text: text.slice(done) }];
}
