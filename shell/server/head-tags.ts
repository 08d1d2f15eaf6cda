import type { PageHead } from '@filmhold/contracts/common/page-head';
import { imageSrcSet, sharePictureSize } from '@filmhold/contracts/upload/files';
import { escapeMarkup } from '@filmhold/service-kit/markup';
import { PRELOADED_DATA_BLOCK_ID } from '@filmhold/web-kit/shell-signals.ts';

const SITE_NAME = 'Filmhold';
const NOT_FOR_HTML = /[\p{Cc}\p{Noncharacter_Code_Point}]/gu;

const escape = (text: string): string => escapeMarkup(text.replace(NOT_FOR_HTML, ' '));

function tag(name: 'meta' | 'link', attributes: Record<string, string>): string {
  const written = Object.entries(attributes).map(([attribute, value]) => `${attribute}="${escape(value)}"`);
  return `<${name} ${written.join(' ')}>`;
}

export const NO_INDEX = tag('meta', { name: 'robots', content: 'noindex' });

export const titleTag = (title?: string): string => `<title>${title ? `${escape(title)} · ` : ''}${SITE_NAME}</title>`;

export const styleSheetTag = (file: string): string => `<link rel="stylesheet" crossorigin href="${escape(file)}">`;

/** Without its page's HTML, a style sheet is only preloaded: as a `stylesheet`, a hung remote would block the top bar too. */
export function preloadTag(file: string): string {
  const href = escape(file);
  if (file.endsWith('.js')) return `<link rel="modulepreload" crossorigin href="${href}">`;
  return `<link rel="preload" as="${file.endsWith('.css') ? 'style' : 'font'}" crossorigin href="${href}">`;
}

const scriptText = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

export function jsonBlock(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${scriptText(value)}</script>`;
}

/** What search engines, link previews and feed readers look for. */
export function describingTags({ title, description, canonical, indexable, sharePicture, feed }: PageHead): string[] {
  const openGraph = {
    type: 'website',
    site_name: SITE_NAME,
    locale: 'da_DK',
    title,
    description,
    url: canonical,
    image: sharePicture,
    'image:width': String(sharePictureSize.width),
    'image:height': String(sharePictureSize.height),
    'image:alt': title,
  };
  return [
    titleTag(title),
    tag('meta', { name: 'description', content: description }),
    tag('link', { rel: 'canonical', href: canonical }),
    indexable ? '' : NO_INDEX,
    ...Object.entries(openGraph).map(([name, content]) => tag('meta', { property: `og:${name}`, content })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    feed ? tag('link', { rel: 'alternate', type: 'application/rss+xml', title, href: feed }) : '',
  ];
}

export function picturePreloadTag(imageId: string, imagesizes: string): string {
  const imagesrcset = imageSrcSet(imageId);
  return tag('link', { rel: 'preload', as: 'image', imagesrcset, imagesizes, fetchpriority: 'high' });
}

export function dataBlocks({ structuredData, firstData }: PageHead): string[] {
  return [
    structuredData ? `<script type="application/ld+json">${scriptText(structuredData)}</script>` : '',
    jsonBlock(PRELOADED_DATA_BLOCK_ID, firstData),
  ];
}
