import type { Page } from '@playwright/test';

/** The server carries the next matching request out, but the network drops its reply. */
export function loseReply(page: Page, url: string, times = 1) {
  return page.route(
    url,
    async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    },
    { times },
  );
}

/** The page sends an unanswered write once more by itself, so it takes two lost replies to leave the user in doubt. */
export const loseBothReplies = (page: Page, url: string) => loseReply(page, url, 2);
