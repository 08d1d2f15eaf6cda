// Covers: mfe-productions, mfe-profile, production, mail
import * as pages from '@filmhold/contracts/auth/pages';
import { signIn } from '../support/client.ts';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { admin, newUser, PASSWORD, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('an admin suspends, restores and renames a user, and the log says why', async ({ page, openPage }) => {
  test.slow();
  const user = await newUser();
  const { id } = await publish(user);
  const postingStatus = async () => (await theirs.request.get(`/api/production/${id}`)).status();
  const theirs = await openPage(user);
  await theirs.goto(pages.adminUsers);
  await expect(theirs.getByText('Kun administratorer har adgang til denne side.')).toBeVisible();

  await signIn(page, await admin());
  await page.goto(pages.adminUsers);
  await field(page, 'Navn, email eller id').fill(user.lname.toUpperCase());
  await button(page, 'Søg').click();
  const row = page.getByRole('listitem').filter({ hasText: user.email });
  await button(page, 'Suspender').click();
  await button(page, 'Suspender profilen').click();
  await expect(field(page, 'Begrundelse')).toHaveAccessibleDescription(/^Skriv en begrundelse/);
  await expectAccessible(page);
  const reason = `Falske opslag ${unique()}`;
  await field(page, 'Begrundelse').fill(reason);
  await button(page, 'Suspender profilen').click();
  await expect(row.getByText('Suspenderet', { exact: true })).toBeVisible();
  await expect(button(page, 'Genåbn')).toBeFocused();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await expect.poll(postingStatus).toBe(404);
  await theirs.goto('/profil/logind');
  await field(theirs, 'Email').fill(user.email);
  await field(theirs, 'Kode').fill(PASSWORD);
  await button(theirs, 'Log ind').click();
  await expect(theirs.getByRole('alert')).toContainText('suspenderet');
  await expect(link(theirs, 'Skriv til os')).toHaveAttribute('href', '/kontakt');

  await button(page, 'Genåbn').click();
  await field(page, 'Begrundelse').fill('En misforståelse');
  await button(page, 'Genåbn profilen').click();
  await button(page, 'Ret navn').click();
  await field(page, 'Efternavn').fill('Østergård');
  await field(page, 'Begrundelse').fill('Bad selv om det');
  await button(page, 'Gem navnet').click();
  await expect(row.getByRole('heading')).toHaveText(['Test Østergård']);
  await mailWith(user.email, 'Du står nu som Test Østergård');
  await expect.poll(postingStatus).toBe(200);
  await button(theirs, 'Log ind').click();
  await theirs.getByRole('button', { name: 'Din profil' }).click();
  await expect(theirs.getByText('Test Østergård')).toBeVisible();

  await refuse(page, /production-log/);
  await link(page, 'Se i loggen').click();
  await expect(page.getByRole('region', { name: 'Opslag og profilsider' }).getByRole('alert')).toContainText(
    'Kunne ikke hente loggen.',
  );
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(field(page, 'Titel, navn eller id')).toHaveValue(user.id);
  await field(page, 'Titel, navn eller id').fill(user.email);
  await button(page, 'Søg').click();
  const entries = page.getByRole('region', { name: 'Brugere' }).getByRole('listitem');
  await expect(entries.getByRole('link')).toHaveText(['Test Østergård', 'Test Østergård', 'Test Østergård']);
  await expect(entries).toContainText(['Bad selv om det', 'En misforståelse', reason]);
  await expect(entries.getByText('Hed før')).toHaveText([`Hed før: Test ${user.lname}`]);
  await expectAccessible(page);
  await expectFitsPhone(page);
  await entries.first().getByRole('link').click();
  await expect(row).toBeVisible();
});
