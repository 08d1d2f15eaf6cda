// Covers: mfe-productions, production
import type { Page } from '@playwright/test';
import { button, link } from '../support/parts.ts';
import { newUser, type User } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const marks = (page: Page) => page.getByRole('article').getByText('Ny', { exact: true });
const expectUnseen = (user: User, productionNotifications: number) =>
  expect.poll(() => user.call('GET /api/currentuser')).toMatchObject({ productionNotifications });

test("opening one role leaves the other roles' applicants unseen", async ({ page, user }) => {
  const [{ id }, worker, other] = await Promise.all([publish(user), newUser(), newUser()]);
  await apply(worker, id);
  await Promise.all([worker, other].map((each) => apply(each, id, { position: 'klipper' })));
  await page.goto(`/produktioner/${id}/ansoegere?stilling=fotograf`);
  await expect(marks(page)).toHaveCount(1);
  await expectUnseen(user, 2);

  await page.reload();
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(marks(page)).toHaveCount(0);
  await link(page, 'Klipper 2 nye').click();
  await expectUnseen(user, 0);
  await expect(marks(page)).toHaveCount(2);
});

test('applicants stay unseen while a filter or the end of the page hides them', async ({ page, user }) => {
  const { id } = await publish(user);
  await Promise.all(Array.from({ length: 27 }, async () => apply(await newUser(), id)));
  await page.goto(`/produktioner/${id}/ansoegere?stilling=fotograf&vis=hyret`);
  await expect(page.getByText('Ingen ansøgere passer.')).toBeVisible();
  await expectUnseen(user, 27);
  await button(page, 'Vis alle').click();
  await expectUnseen(user, 2);
  await button(page, 'Vis flere ansøgninger').click();
  await expectUnseen(user, 0);
});
