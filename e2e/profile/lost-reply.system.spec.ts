// Covers: mfe-profile, mail
import * as pages from '@filmhold/contracts/auth/pages';
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { inbox, mailedLink } from '../support/mail.ts';
import { refuse } from '../support/page-checks.ts';
import { dropRequests } from '../support/parts.ts';
import { admin, logIn, newAddress, newUser, PASSWORD } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import { button, field, NEW_PASSWORD, signUpFields, submit } from './parts.ts';

const DELETION = '**/api/account';
const twice = { 'Ny kode': NEW_PASSWORD, 'Gentag ny kode': NEW_PASSWORD };
const deletedHeading = (page: Page) => page.getByRole('heading', { name: 'Din profil er slettet' });

/** The server carries the next requests out, and the network then drops their replies. Gives their statuses. */
async function loseReplies(page: Page, url: string, times = 1) {
  const statuses: number[] = [];
  await page.route(
    url,
    async (route) => {
      statuses.push((await route.fetch()).status());
      await route.abort('connectionreset');
    },
    { times },
  );
  return statuses;
}

async function askToDelete(page: Page, password = PASSWORD) {
  await button(page, 'Slet min profil').click();
  await submit(page, 'Slet for altid', { 'Din kode': password });
}

test('a password change whose replies are lost is unknown, and then found to be done', async ({ page, user }) => {
  const url = '**/api/profileedit/*';
  await page.goto('/profil/rediger');
  // The service's answer to an old login. The current password that is then given is wrong once the change is made.
  await refuse(page, url, { status: 403, code: 'reauth_required', fields: { currentPassword: 'Skriv koden.' } });
  await submit(page, 'Gem ændringer', twice);
  await field(page, 'Nuværende kode').fill(PASSWORD);
  await page.unrouteAll();

  const lost = await loseReplies(page, url, 2);
  await submit(page, 'Gem ændringer');
  await expect(page.getByRole('alert')).toContainText('Vi ved ikke, om din kode er skiftet.');
  expect(lost).toEqual([200, 200]);
  await submit(page, 'Gem ændringer');
  await expect(page.getByText('Din profil er opdateret.')).toBeVisible();
  expect((await logIn(user.email, NEW_PASSWORD)).id).toBe(user.id);
});

test('a deletion whose reply is lost ends on the page that says so', async ({ page, user }) => {
  await page.goto('/profil/rediger');
  const lost = await loseReplies(page, DELETION);
  await askToDelete(page);
  await expect(deletedHeading(page)).toBeVisible();
  expect(lost).toEqual([200]);
  await expect(logIn(user.email)).rejects.toThrow('401');
});

test('a deletion that cannot be looked up is unknown, also after the session is seen to be gone', async ({ page }) => {
  await signIn(page, await newUser());
  await page.goto('/profil/rediger');
  await loseReplies(page, DELETION);
  await dropRequests(page, '**/api/account/erased?*');
  await askToDelete(page);
  await expect(page.getByRole('alert')).toContainText('vi ved ikke, om din profil er slettet');
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(page.getByRole('link', { name: 'Login' })).toBeVisible({ timeout: 500 });
  }).toPass();

  await page.unrouteAll();
  await button(page, 'Prøv at slette igen').click();
  await expect(deletedHeading(page)).toBeVisible();
});

test('a session that had ended is not taken for a deletion', async ({ page, user }) => {
  await page.goto('/profil/rediger');
  await button(page, 'Slet min profil').click();
  await page.context().clearCookies();
  await loseReplies(page, DELETION);
  await submit(page, 'Slet for altid', { 'Din kode': PASSWORD });
  await expect(page).toHaveURL(/logind/);
  expect((await logIn(user.email)).id).toBe(user.id);
});

test('"Annuller" during a slow deletion says that it goes on, and then how it went', async ({ page }) => {
  await signIn(page, await newUser());
  await page.goto('/profil/rediger');
  for (const [password, outcome] of [
    ['forkert', page.getByText('Kunne ikke slette din profil. Koden er forkert.')],
    [PASSWORD, deletedHeading(page)],
  ] as const) {
    const letThrough = Promise.withResolvers<void>();
    await page.route(
      DELETION,
      async (route) => {
        const response = await route.fetch();
        await letThrough.promise;
        await route.fulfill({ response });
      },
      { times: 1 },
    );
    await askToDelete(page, password);
    await button(page, 'Annuller').click();
    await expect(page.getByText('Sletningen er sendt og kan ikke annulleres.')).toBeVisible();
    letThrough.resolve();
    await expect(outcome).toBeVisible();
  }
});

test('a sign-up, its verification and a reset each lose a reply, and are each done once', async ({ page }) => {
  const email = newAddress();
  await page.goto('/profil/opret');
  const lost = [await loseReplies(page, '**/api/signup')];
  await submit(page, 'Opret profil', signUpFields(email));
  await expect(button(page, 'Jeg har bekræftet min email')).toBeVisible();

  lost.push(await loseReplies(page, '**/api/verificer-email?*'));
  await page.goto((await mailedLink(email, '/profil/verificer-email')).href);
  await page.getByRole('link', { name: 'Vælg en ny kode' }).click();
  lost.push(await loseReplies(page, '**/api/request-password-reset'));
  await submit(page, 'Send nulstillingslink');
  await expect(page.getByText('har vi sendt et link')).toBeVisible();

  await page.goto((await mailedLink(email, '/profil/ny-kode')).href);
  lost.push(await loseReplies(page, '**/api/reset-password'));
  await submit(page, 'Gem ny kode', twice);
  await expect(page.getByText('Din kode er ændret.')).toBeVisible();
  expect(lost).toEqual([[200], [200], [200], [200]]);
  expect(await inbox(email)).toHaveLength(2);
});

test('a suspension whose reply is lost is shown as made', async ({ page }) => {
  const user = await newUser();
  await signIn(page, await admin());
  await page.goto(`${pages.adminUsers}?q=${user.id}`);
  await button(page, 'Suspender').click();
  const lost = await loseReplies(page, '**/suspension');
  await submit(page, 'Suspender profilen', { Begrundelse: 'Spam' });
  await expect(page.getByText('Profilen er suspenderet.')).toBeVisible();
  expect(lost).toEqual([200]);
});
