// Covers: mfe-profile
import { link } from '../support/parts.ts';
import { expect, test } from '../support/test.ts';

test('the sign-up form leads to the terms, and they to the periods that the services use', async ({ page }) => {
  await page.goto('/profil/opret');
  await expect(link(page, 'Privatliv')).toHaveAttribute('href', '/privatliv');
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link(page, 'vilkår').click()]);
  await expect(tab).toHaveTitle('Vilkår · Filmhold');
  await link(tab, 'Privatliv').click();
  for (const text of ['CV’er slettes 6 måneder efter', 'slettes efter 7 dage', 'ubrugt i 24 timer', 'Datatilsynet'])
    await expect(tab.getByRole('main')).toContainText(text);
});
