import type { Page } from '@playwright/test';

/** The server carries the next matching request out, but the network drops its reply. */
export function loseReply(page: Page, url: string) {
  return page.route(
    url,
    async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
}
