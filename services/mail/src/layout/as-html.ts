import { linesOf, onOneLine } from '@filmhold/contracts/common/line-breaks';
import escapeHtml from 'escape-html';
import type { Block } from '../model/mail-content.ts';
import { type ResolvedContent, TAGLINE, UNSUBSCRIBE } from './common.ts';
import { styles } from './styles.ts';

function element(tag: string, style: string, text: string): string {
  return `<${tag} style="${style}">${linesOf(text).map(escapeHtml).join('<br>')}</${tag}>`;
}

function link(url: string, style: string, label: string): string {
  return `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(onOneLine(label))}</a>`;
}

function blockAsHtml(block: Block, siteUrl: string): string {
  if (typeof block === 'string') return element('p', styles.paragraph, block);
  if ('quote' in block) return element('blockquote', styles.quote, block.quote);
  const title = link(new URL(block.path, siteUrl).href, styles.cardTitle, block.title);
  return `<p style="${styles.card}">${[title, ...block.facts.map((fact) => escapeHtml(onOneLine(fact)))].join('<br>')}</p>`;
}

function mainHtml({ heading, body, button, footnote, postscript }: ResolvedContent, siteUrl: string): string {
  return [
    element('h1', styles.heading, heading),
    ...body.map((block) => blockAsHtml(block, siteUrl)),
    button && `<p style="${styles.buttonRow}">${link(button.url, styles.button, button.label)}</p>`,
    footnote && element('p', styles.small, footnote),
    postscript && blockAsHtml(postscript, siteUrl),
    button &&
      `<p style="${styles.small}">Virker knappen ikke, så kopiér adressen:<br>${link(button.url, styles.link, button.url)}</p>`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function asHtml(content: ResolvedContent, siteUrl: string): string {
  const unsubscribe = content.unsubscribeUrl ? `<br>${link(content.unsubscribeUrl, styles.link, UNSUBSCRIBE)}` : '';
  return `<!doctype html>
<html lang="da">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(content.subject)}</title>
</head>
<body style="${styles.page}">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="${styles.sheet}">
<tr><td style="${styles.masthead}"><span aria-hidden="true" style="${styles.slate}">///</span> Filmhold</td></tr>
<tr><td style="${styles.content}">
${mainHtml(content, siteUrl)}
</td></tr>
<tr><td style="${styles.footer}">${link(siteUrl, styles.link, 'Filmhold')} · ${TAGLINE}${unsubscribe}</td></tr>
</table>
</body>
</html>`;
}
