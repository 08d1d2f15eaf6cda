import { type AddressedLetter, LINE_BREAK, TAGLINE } from './letter.ts';

function quoted(text: string): string {
  return text
    .split(LINE_BREAK)
    .map((line) => `> ${line}`)
    .join('\n');
}

export function asText({ heading, body, button, footnote }: AddressedLetter, siteUrl: string): string {
  return [
    heading,
    ...body.map((block) => (typeof block === 'string' ? block : quoted(block.quote))),
    button && `${button.label}:\n${button.url}`,
    footnote,
    `-- \nFilmhold · ${TAGLINE}\n${siteUrl}\n`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
