// Covers: every slice
import * as pages from '@filmhold/contracts/production/pages';
import type { Page } from '@playwright/test';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { admin, newUser } from '../support/people.ts';
import { conversing, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { visit } from '../support/visit.ts';

/** It arrives without a new document, so that the move of the focus is part of the check. */
async function checkRoutes(page: Page, titles: Record<string, string>) {
  await page.goto('/findes-ikke');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Siden findes ikke');
  for (const [path, title] of Object.entries(titles)) {
    await test.step(path, async () => {
      await visit(page, path);
      await expect(page).toHaveTitle(`${title} · Filmhold`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
      await expect(page.getByRole('main').getByText(/^Henter/)).toHaveCount(0);
      await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
      await expectAccessible(page);
      await expectFitsPhone(page);
    });
  }
}

test.describe('each route has its own title, takes the focus, passes axe and fits a phone', () => {
  test.slow();

  test('public pages', async ({ page }) => {
    const { path, title } = await publish(await newUser());
    await checkRoutes(page, {
      '/': 'Her finder dansk film sit hold',
      '/produktioner': 'Produktioner',
      [path]: title,
      [`${path}/overtag?token=x`]: 'Overtag dit opslag',
      '/folk': 'Folk',
      '/om': 'Om Filmhold',
      '/kontakt': 'Kontakt',
      '/privatliv': 'Privatliv',
      '/vilkaar': 'Vilkår',
      '/findes-ikke': 'Siden findes ikke',
    });
  });

  test('account pages', async ({ page }) => {
    await checkRoutes(page, {
      '/profil/opret': 'Opret profil',
      '/profil/logind': 'Log ind',
      '/profil/nulstil-kodeord': 'Glemt kode',
      '/profil/ny-kode?email=a@example.org&token=x': 'Ny kode',
      '/profil/verificer-email': 'Bekræft email',
    });
  });

  test("a user's pages", async ({ page }) => {
    await signIn(page, (await conversing()).producer);
    await checkRoutes(page, {
      '/profil/rediger': 'Rediger profil',
      '/profil/produktioner': 'Dine produktioner',
      '/produktioner/opret': 'Opret produktion',
      '/profil/job': 'Mine job',
      '/profil/folk': 'Mine folk',
      '/profil/side': 'Min profilside',
      '/profil/kalender': 'Min kalender',
      '/profil/blokeringer': 'Blokeringer',
      '/tilbud/ukendt': 'Tilbud',
      '/gaest': 'Din plads på holdet',
      '/beskeder': 'Beskeder',
    });
    await expect(page).toHaveURL('/profil/beskeder');
  });

  test("an admin's page", async ({ page }) => {
    await signIn(page, await admin());
    await checkRoutes(page, {
      '/produktioner/admin-opret': 'Opret eksternt opslag',
      [pages.adminProfileReports]: 'Profiler · Administration',
    });
  });
});
