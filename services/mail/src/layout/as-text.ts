import { linesOf, onOneLine, withPlainLineBreaks } from '@filmhold/contracts/common/line-breaks';
import type { Block } from '../model/mail-content.ts';
import { type ResolvedContent, TAGLINE, UNSUBSCRIBE } from './common.ts';

function quoted(text: string): string {
  return linesOf(text)
    .map((line) => `> ${line}`)
    .join('\n');
}

function blockAsText(block: Block, siteUrl: string): string {
  if (typeof block === 'string') return withPlainLineBreaks(block);
  if ('quote' in block) return quoted(block.quote);
  return [block.title, ...block.facts, new URL(block.path, siteUrl).href].map((line) => onOneLine(line)).join('\n');
}

export function asText(
  { heading, body, button, footnote, postscript, unsubscribeUrl }: ResolvedContent,
  siteUrl: string,
): string {
  return [
    onOneLine(heading),
    ...body.map((block) => blockAsText(block, siteUrl)),
    button && `${button.label}:\n${button.url}`,
    footnote,
    postscript && blockAsText(postscript, siteUrl),
    unsubscribeUrl && `${UNSUBSCRIBE}:\n${unsubscribeUrl}`,
    `-- \nFilmhold · ${TAGLINE}\n${siteUrl}\n`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
