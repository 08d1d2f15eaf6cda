import type { Page } from '@playwright/test';

/** Changes each document as Chrome's translator does, by swapping text for `<font>` elements, but keeps the words. */
export function translate(page: Page) {
  return page.context().addInitScript(() => {
    const UNTRANSLATED =
      '//body//text()[normalize-space()][not(ancestor::font or ancestor::script or ancestor::textarea or ancestor::option)]';
    const font = (content: Node | string) => {
      const element = document.createElement('font');
      element.append(content);
      return element;
    };
    setInterval(() => {
      const found = document.evaluate(UNTRANSLATED, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      for (let index = 0; index < found.snapshotLength; index++) {
        const text = found.snapshotItem(index) as Text;
        text.replaceWith(font(font(text.data)));
      }
    }, 50);
  });
}
