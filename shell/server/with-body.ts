const ROOT = '<div id="root">';
const ENTRY_SCRIPT = /<script type="module"[^>]*><\/script>/;

/**
 * Puts a page's HTML in a document, whose scripts then give way to the style sheets. The entry script moves to the end and
 * becomes `async`, because a browser does not scroll to the address's hash while it waits for a deferred script.
 */
export function withBody(document: string, body: string): string {
  const [entry = ''] = ENTRY_SCRIPT.exec(document) ?? [];
  return document
    .replace(entry, '')
    .replace('</body>', `${entry.replace('<script', '<script async fetchpriority="low"')}</body>`)
    .replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"')
    .replace(ROOT, () => ROOT + body);
}
