import { expect, type Locator, type Page } from '@playwright/test';

/** Stops an installed clock, a few seconds ahead so that the moment has not passed. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

/** Waits under a stopped clock, which it moves by a few milliseconds, since queries report through timers. */
export async function tickUntilVisible(locator: Locator) {
  const visible = async () => {
    await locator.page().clock.runFor(1);
    return locator.isVisible();
  };
  await expect.poll(visible, { message: `${locator.toString()} is visible`, intervals: [100] }).toBe(true);
}
