// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { dropRequests } from '../support/parts.ts';
import { unique } from '../support/people.ts';
import { isReady, pause, resumeAll, stop } from '../support/processes.ts';
import { applied } from '../support/scenes.ts';
import { stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';

const errorPanel = (page: Page) => page.getByRole('alert').filter({ hasText: 'Siden kan ikke vises lige nu' });
const topBarLink = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });

test.afterEach(async () => {
  resumeAll();
  for (const name of ['mfe-profile', 'mfe-messages', 'auth']) await expect.poll(() => isReady(name)).toBe(true);
});

test('a stopped remote costs only its own pages, until it is back', { tag: '@alone' }, async ({ page }) => {
  await stop('mfe-profile');
  await page.goto('/profil/logind');
  await expect(errorPanel(page)).toBeVisible();
  await expect(page).toHaveTitle('Siden kan ikke vises · Filmhold');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await topBarLink(page, 'Filmhold').click();
  await expect(page.getByRole('heading', { name: 'Nye opslag' })).toBeVisible();
  await topBarLink(page, 'Opret profil').click();
  await expect(errorPanel(page)).toBeVisible();

  resumeAll();
  await expect.poll(() => isReady('mfe-profile')).toBe(true);
  await page.getByRole('button', { name: 'Prøv igen' }).click();
  await expect(page.getByLabel('Fornavn')).toBeVisible();
});

test(
  'with auth down a member is not shown Login, and a logout holds until auth is back',
  { tag: '@alone' },
  async ({ page, user }) => {
    await stop('auth');
    await page.goto('/');
    await page.getByRole('button', { name: 'Din profil' }).click();
    await expect(page.getByText('Ingen forbindelse')).toBeVisible();
    await expect(topBarLink(page, 'Login')).toBeHidden();
    await expectAccessible(page);
    const answered = page.waitForResponse('**/api/logout');
    await page.getByRole('button', { name: 'Log ud' }).click();
    await answered;
    await expect(topBarLink(page, 'Login')).toBeVisible();

    resumeAll();
    const isLoggedIn = () =>
      user.call('GET /api/currentuser').then(
        ({ status }) => status,
        () => 'unknown',
      );
    await expect.poll(isLoggedIn, { timeout: 30_000 }).toBe(false);
    await expect.poll(() => page.context().cookies()).toEqual([]);
  },
);

test('a hung remote costs only its own pages and its embedded dialog', { tag: '@alone' }, async ({ page }) => {
  const { producer, production } = await applied();
  await signIn(page, producer);
  await page.clock.install();
  pause(stack().processes['mfe-messages']!.pid);

  await page.goto('/profil/beskeder', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Din profil' })).toBeVisible();
  await page.clock.fastForward(8000);
  await expect(errorPanel(page)).toBeVisible();

  await page.getByRole('button', { name: 'Din profil' }).click();
  await page.getByRole('link', { name: 'Dine produktioner' }).click();
  await page.getByRole('button', { name: 'Vis ansøgninger til Fotograf' }).click();
  await page.getByRole('button', { name: 'Send besked' }).click();
  await page.clock.fastForward(8000);
  await expect(page.getByRole('alert')).toContainText('Kunne ikke starte samtale...');
  await expect(page.getByRole('heading', { name: production.title })).toBeVisible();
});

test(
  "a public page outlives its remote's hang, and is sent as HTML again afterwards",
  { tag: '@alone' },
  async ({ page, request }) => {
    const path = `/folk?q=${unique()}`;
    const hasHtml = async () => (await (await request.get(path)).text()).includes('<h1');
    pause(stack().processes['mfe-profile']!.pid);
    expect(await hasHtml()).toBe(false);
    await page.goto(path, { waitUntil: 'commit' });
    await expect(topBarLink(page, 'Login')).toBeVisible();
    resumeAll();
    await expect.poll(hasHtml).toBe(true);
  },
);

test('a page whose own script does not arrive gets the panel in place of dead buttons', async ({ page }) => {
  await dropRequests(page, '**/assets/directory-page-*.js');
  await page.goto('/folk');
  await expect(errorPanel(page)).toBeVisible();
  await topBarLink(page, 'Produktioner').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Produktioner');
});

test('a remote that the shell has never reached gets the panel, and joins an open tab later', async ({ page }) => {
  // The document that the server writes in that case; its own tests cover that half.
  await page.route('/profil/logind', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=id="filmhold-site">).*?(?=<\/script>)/, (json) => {
      const site = JSON.parse(json);
      const remotes = site.remotes.filter(({ name }: { name: string }) => name !== 'profile');
      return JSON.stringify({ ...site, remotes, incomplete: true });
    });
    await route.fulfill({ response, body, status: 503 });
  });
  await page.goto('/profil/logind');
  await expect(errorPanel(page)).toBeVisible();
  await topBarLink(page, 'Opret profil').click();
  await expect(page.getByLabel('Fornavn')).toBeVisible();
});
