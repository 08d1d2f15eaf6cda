// Covers: mfe-productions, mfe-profile, production, upload, mail
import type { Page } from '@playwright/test';
import { loseBothReplies } from '../support/lost-replies.ts';
import { mailedLink, mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, field, link, openTab } from '../support/parts.ts';
import { newAddress, newAdmin, newUser, PASSWORD } from '../support/people.ts';
import { apply, publishExternal } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test.use({ viewport: PHONE });

const DEAD_LINK = 'Linket virker ikke længere.';

async function linked() {
  const admin = await newAdmin();
  const posting = await publishExternal(admin);
  const { url } = await admin.call('POST /api/production/:id/takeover-link', { params: { id: posting.id } });
  return { ...posting, admin, url };
}

/** Gives the link in the ready message. */
async function makeLink(page: Page, label: string) {
  await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  return /http\S+/.exec(await field(page, 'Besked til producenten').inputValue())![0];
}

test(
  "a producer without a profile follows the admin's message, signs up and gets applications",
  { tag: '@system' },
  async ({ page, openPage }) => {
    test.slow();
    const [admin, email] = [await newAdmin(), newAddress()];
    const { id, title, path } = await publishExternal(admin);
    const adminPage = await openPage(admin);
    await adminPage.goto('/admin/opslag');
    const entry = adminPage.getByRole('article', { name: title });
    await entry.getByRole('button', { name: 'Overdrag til producenten' }).click();
    const url = await makeLink(adminPage, 'Lav link');
    await expectAccessible(adminPage);
    await adminPage.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(adminPage, 'Kopiér besked').click();
    await expect(button(adminPage, 'Beskeden er kopieret')).toBeVisible();
    const copied = await adminPage.evaluate(() => navigator.clipboard.readText());
    for (const part of [`„${title}“`, url]) expect(copied).toContain(part);
    await button(adminPage, 'Luk').click();
    await expect(entry).toContainText('Virker til');

    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await expectAccessible(page);
    await expectFitsPhone(page);
    await link(page, 'Opret profil').click();
    const typed = { Fornavn: 'Prøve', Efternavn: 'Producent', Email: email, Kode: PASSWORD, 'Gentag kode': PASSWORD };
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await button(page, 'Opret profil').click();

    // A mail app opens the confirmation in a browser of its own.
    const mailApp = await openPage();
    await mailApp.goto((await mailedLink(email, '/profil/verificer-email')).href);
    await link(mailApp, 'Log ind').click();
    await field(mailApp, 'Kode').fill(PASSWORD);
    await button(mailApp, 'Log ind').click();
    await button(mailApp, 'Overtag opslaget').click();
    await expect(mailApp.getByText('Opslaget er nu dit.')).toBeVisible();
    await expect(mailApp).toHaveURL(path);

    await expect(entry).toContainText('af Prøve Producent');
    await expect(entry.getByRole('button')).toHaveCount(0);
    await adminPage.goto(`/admin/log?q=${id}`);
    await expect(adminPage.getByRole('listitem').filter({ hasText: 'Overtog et eksternt opslag' })).toContainText(
      'overtaget af Prøve Producent',
    );

    const worker = await newUser();
    await apply(worker, id);
    await mailWith(email, title);
    await openTab(mailApp, 'Ansøgere');
    await expect(mailApp.getByText(worker.lname).first()).toBeVisible();
  },
);

test("a new link from the posting's page warns of the last one, and ends it", async ({ page, openPage }) => {
  const { admin, path, title, url } = await linked();
  const adminPage = await openPage(admin);
  await adminPage.goto(path);
  await button(adminPage, 'Overdrag til producenten').click();
  await expect(adminPage.getByText('Der er allerede et link')).toBeVisible();
  const newUrl = await makeLink(adminPage, 'Lav et nyt link');

  await page.goto(url);
  await expect(page.getByText(DEAD_LINK)).toBeVisible();
  await page.goto(newUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test("a lost reply still leads to the posting, and a rival and the admin's open form are told", async ({
  page,
  user: _user,
  openPage,
}) => {
  const { admin, path, url } = await linked();
  const [rivalPage, adminPage] = [await openPage(await newUser()), await openPage(admin)];
  await Promise.all([page.goto(url), rivalPage.goto(url), adminPage.goto(`${path}/rediger`)]);
  await expect(button(rivalPage, 'Overtag opslaget')).toBeVisible();
  await expect(adminPage.getByRole('textbox').first()).toBeVisible();

  await loseBothReplies(page, '**/takeover');
  await button(page, 'Overtag opslaget').click();
  await link(page, 'Gå til dit opslag').click();
  await expect(page.getByRole('navigation', { name: 'Produktionen' })).toBeVisible();

  await expect(adminPage.getByText('Du har ikke adgang til denne produktion.')).toBeVisible();
  await button(rivalPage, 'Overtag opslaget').click();
  await expect(rivalPage.getByText(DEAD_LINK)).toBeVisible();
});
