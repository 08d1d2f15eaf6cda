// Covers: mfe-profile, mfe-messages, production, messaging, mail
import { expectAccessible, PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { expect, test } from '../support/test.ts';

const groups = {
  'Rediger profil': [
    ['Profil', '/profil/rediger', 'Hent mine data'],
    ['Mails', '/profil/mails', 'Send mig en mail om'],
    ['Sikkerhed', '/profil/sikkerhed', 'Her er du logget ind'],
    ['Blokeringer', '/profil/blokeringer', 'Du har ikke blokeret nogen.'],
  ],
  'Min profilside': [
    ['Side', '/profil/side', 'Gem profilsiden'],
    ['Kalender', '/profil/kalender', 'Dage, jeg er optaget'],
  ],
} as const;

for (const [heading, pages] of Object.entries(groups)) {
  test(`"${heading}" holds its pages as tabs, on one line of a phone`, async ({ page, user }) => {
    await user.call('PUT /api/crew-profile', { body: { roles: ['grip'] } });
    await page.setViewportSize(PHONE);
    await page.goto(pages[1][1]);
    const tabs = page.getByRole('navigation', { name: heading });
    for (const [label, path, content] of pages) {
      await tabs.getByRole('link', { name: label, exact: true }).click();
      await expect(page).toHaveURL(path);
      await expect(page.getByText(content)).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
      await expect(tabs.locator('[aria-current]')).toHaveText(label);
      const tops = await tabs.getByRole('link').evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().top));
      expect(new Set(tops).size).toBe(1);
    }
    await expectAccessible(page);
  });
}

test('the calendar says that someone is shown as free only if they are in the directory', async ({ page, user }) => {
  const [listed, unlisted] = [page.getByText('står du som ledig'), page.getByText('Du står ikke under Folk, så')];
  await page.goto('/profil/kalender');
  await expect(unlisted).toBeVisible();
  await button(page, 'Min kalender passer stadig').click();
  await expect(page.getByText('Sidst bekræftet')).toBeVisible();
  await expect(listed).toBeHidden();

  await link(page, 'Side').click();
  await field(page, 'Dit fag').selectOption('grip');
  await field(page, 'Hvem må se siden?').selectOption('members');
  await button(page, 'Gem profilsiden').click();
  await expect(page.getByText('Din profilside er gemt.')).toBeVisible();
  await link(page, 'Kalender').click();
  await expect(listed).toBeVisible();
  await link(page, 'Se den som andre').click();
  await expect(page).toHaveURL(`/folk/${user.id}`);
});
