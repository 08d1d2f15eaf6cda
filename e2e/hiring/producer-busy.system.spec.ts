// Covers: mfe-productions, mfe-messages, production, messaging
import { randomBytes } from 'node:crypto';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Page, Request } from '@playwright/test';
import { newUser, type User } from '../support/people.ts';
import { apply, conversing, publish } from '../support/scenes.ts';
import { databaseOf } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';
import { cardOf, names } from './board.ts';

const MAX_LIVE_BYTES = 50_000;

/** A production with 2,000 applications, copied from a real one. "Ansøger 0" is the newest of the copies. */
async function busyProduction(owner: User) {
  const { id } = await publish(owner);
  const applications = databaseOf('production').collection<{ _id: string }>('applications');
  const real = await applications.findOne({ _id: await apply(await newUser(), id) });
  const copies = Array.from({ length: 1999 }, (_, index) => ({
    ...real,
    _id: newId(),
    userId: newId(),
    fname: 'Ansøger',
    lname: String(index),
    message: `Nummer x${index}x ${randomBytes(300).toString('base64url')}`,
    createdAt: new Date(Date.now() - (index + 1) * 60_000),
  }));
  await applications.insertMany(copies);
  return id;
}

/** The uncompressed size of each reply from now on whose URL has this in it. */
function replySizes(page: Page, urlPart: string) {
  const sizes: Promise<number>[] = [];
  page.on('response', (reply) => {
    if (reply.url().includes(urlPart)) sizes.push(reply.body().then(({ length }) => length));
  });
  return () => Promise.all(sizes);
}

/** The page fetches everything again when its live stream opens, so the counting starts after that. */
async function openSettled(page: Page, path: string) {
  const underWay = new Set<Request>();
  let last = Date.now();
  function end(request: Request) {
    underWay.delete(request);
    last = Date.now();
  }
  page.on('request', (request) => request.url().endsWith('/api/events') || underWay.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  const stream = page.waitForResponse('**/api/events');
  await page.goto(path);
  await stream;
  last = Date.now();
  // On a busy machine, one reply can take longer than the pause.
  await expect.poll(() => (underWay.size > 0 ? 0 : Date.now() - last)).toBeGreaterThan(700);
}

test('a board of 2,000 comes in pages, and an arrival costs one small reply', async ({ page, user }) => {
  const id = await busyProduction(user);
  const compressed = page.waitForResponse('**/api/profileproductions*');
  await openSettled(page, `/produktioner/${id}/ansoegere`);
  expect((await compressed).headers()['content-encoding']).toBe('gzip');
  await expect(names(page)).toHaveCount(25);
  await expect(page.getByLabel('Status')).toContainText('Alle (2000)');

  const sizes = replySizes(page, '/api/pro');
  const late = await newUser();
  await apply(late, id);
  await expect(page.getByLabel('Status')).toContainText('Alle (2001)');
  await expect(page.getByRole('button', { name: 'Vis 1 ansøger mere' })).toBeVisible();
  await page.waitForTimeout(500);
  expect(await sizes()).toEqual([expect.any(Number)]);
  expect((await sizes())[0]).toBeLessThan(MAX_LIVE_BYTES / 10);
  await page.getByRole('button', { name: 'Vis 1 ansøger mere' }).click();
  await expect(cardOf(page, late)).toBeVisible();

  for (const count of [50, 75]) {
    await page.getByRole('button', { name: 'Vis flere ansøgninger' }).click();
    await expect(names(page)).toHaveCount(count);
  }
  const card = page.getByRole('article', { name: 'Ansøger 70', exact: true });
  await card.getByRole('button', { name: 'Favorit' }).click();
  await expect(page.getByLabel('Status')).toContainText('Favorit (1)');
  await expect(card).toHaveAttribute('data-status', 'shortlisted');

  await page.getByLabel('Søg i ansøgninger').fill('x1990x');
  await expect(names(page)).toHaveText(['Ansøger 1990']);
  await expect(page.getByRole('article').getByText('Ny', { exact: true })).toBeVisible();
});

test('"Dine produktioner" shows an arrival at once, from one small reply', async ({ page, user }) => {
  const id = await busyProduction(user);
  await openSettled(page, '/profil/produktioner');
  await page.getByRole('button', { name: 'Vis ansøgninger til Fotograf' }).click();
  await expect(names(page)).toHaveCount(25);

  const sizes = replySizes(page, '/api/pro');
  const late = await newUser();
  await apply(late, id);
  await expect(cardOf(page, late)).toBeVisible();
  await page.waitForTimeout(500);
  expect(await sizes()).toEqual([expect.any(Number)]);
  expect((await sizes())[0]).toBeLessThan(MAX_LIVE_BYTES / 10);
});

test('a long inbox comes in pages, and a message fetches only its own conversation', async ({ openPage }) => {
  const { producer, worker, conversationId: id } = await conversing();
  const conversations = databaseOf('messaging').collection<{ _id: string }>('conversations');
  const real = await conversations.findOne({ _id: id });
  await conversations.insertMany(
    Array.from({ length: 44 }, (_, index) => ({
      ...real,
      _id: newId(),
      applicationId: newId(),
      productionTitle: `Film ${index}`,
      lastActivity: new Date(Date.now() - (index + 1) * 60_000),
    })),
  );
  const page = await openPage(producer);
  await openSettled(page, `/profil/beskeder?samtale=${id}`);
  const rows = page.getByRole('list', { name: 'Samtaler' }).getByRole('listitem');
  await expect(rows).toHaveCount(30);

  const sizes = replySizes(page, '/api/conversations');
  await worker.call('POST /api/conversations/:id/messages', { params: { id }, body: { content: 'Jeg kan torsdag.' } });
  await expect(page.getByRole('log')).toContainText('Jeg kan torsdag.');
  await expect(rows.first()).toContainText('Jeg kan torsdag.');
  await page.waitForTimeout(2000);
  expect(Math.max(...(await sizes()))).toBeLessThan(MAX_LIVE_BYTES / 25);

  await page.getByRole('button', { name: 'Vis flere samtaler' }).click();
  await expect(rows).toHaveCount(45);
});
