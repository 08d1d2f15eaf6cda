const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const titleTag = (title: string): string => `<title>${escapeHtml(title)}</title>`;

/** A remote's style sheet is only preloaded: as a `stylesheet`, a hung remote would block the top bar too. */
export function preloadTag(file: string): string {
  const href = escapeHtml(file);
  if (file.endsWith('.js')) return `<link rel="modulepreload" crossorigin href="${href}">`;
  return `<link rel="preload" as="${file.endsWith('.css') ? 'style' : 'font'}" crossorigin href="${href}">`;
}

export function jsonBlock(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}
