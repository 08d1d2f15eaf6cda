// Covers: mfe-productions, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { stopClock, tickUntilVisible } from '../support/clock.ts';
import { refuse } from '../support/page-checks.ts';
import { STREAM } from '../support/parts.ts';
import { apply, conversing, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { messages, pathOf, write } from './parts.ts';

/** Gives a function that counts the page's streams: all that it has made, and those that are open. */
async function watchStreams(page: Page) {
  await page.addInitScript(() => {
    const streams: EventSource[] = [];
    class Watched extends EventSource {
      constructor(url: string) {
        super(url);
        streams.push(this);
      }
    }
    Object.assign(globalThis, { EventSource: Watched, streams });
  });
  return () =>
    page.evaluate(() => {
      const states = (Reflect.get(globalThis, 'streams') as EventSource[]).map(({ readyState }) => readyState);
      const count = (state: number) => states.filter((each) => each === state).length;
      return { open: count(EventSource.OPEN), closed: count(EventSource.CLOSED) };
    });
}

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

// The page's clock is stopped, so no poll can stand in for the stream.
test('a message and a badge arrive live, and after the stream has been away', async ({ page }) => {
  const { producer, worker, conversationId } = await conversing();
  const own = await publish(worker);
  const streams = await watchStreams(page);
  await signIn(page, worker);
  await page.clock.install();
  await page.goto(pathOf(conversationId));
  await expect(messages(page)).toHaveCount(1);
  await expect.poll(streams).toEqual({ open: 1, closed: 0 });
  await expect(page.getByTestId('news-dot')).toBeHidden();
  await stopClock(page);

  await write(producer, conversationId, 'Kan du mandag?');
  await tickUntilVisible(messages(page).getByText('Kan du mandag?'));
  await apply(producer, own.id);
  await page.getByRole('button', { name: 'Din profil' }).click();
  await tickUntilVisible(page.getByRole('link', { name: 'Dine produktioner 1 venter' }));

  await setHidden(page, true);
  expect(await streams()).toEqual({ open: 0, closed: 1 });
  await refuse(page, STREAM);
  await setHidden(page, false);
  await expect.poll(streams).toEqual({ open: 0, closed: 2 });
  await page.clock.runFor(2000);
  await expect.poll(streams).toEqual({ open: 0, closed: 3 });

  await write(producer, conversationId, 'Eller tirsdag?');
  await apply(producer, own.id, { position: 'klipper' });
  await page.unrouteAll();
  await page.clock.runFor(1900);
  expect(await streams()).toEqual({ open: 0, closed: 3 });
  await page.clock.runFor(2100);
  await tickUntilVisible(messages(page).getByText('Eller tirsdag?'));
  await tickUntilVisible(page.getByRole('link', { name: 'Dine produktioner 2 venter' }));
  expect(await streams()).toEqual({ open: 1, closed: 3 });

  await page.clock.resume();
  await page.getByRole('button', { name: 'Log ud' }).click();
  await expect.poll(streams).toEqual({ open: 0, closed: 4 });
  await page.reload();
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  expect(await streams()).toEqual({ open: 0, closed: 0 });
});
