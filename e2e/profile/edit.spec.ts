// Covers: mfe-profile
import { stopClock } from '../support/clock.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { logIn, PASSWORD } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import { expectErrors, expectFailureTexts, expectStandsTwoSeconds, field, NEW_PASSWORD, submit } from './parts.ts';

const PATH = '/profil/rediger';
const CALL = '**/api/profileedit/*';
const SAVE = 'Gem ændringer';
const SAVED = 'Din profil er opdateret.';

test('a visitor is led to the login page', async ({ page }) => {
  await page.goto(PATH);
  await expect(page).toHaveURL('/profil/logind?redirectTo=%2Fprofil%2Frediger');
});

test('names and email are read-only, the password is optional, and success reloads after 2 seconds', async ({
  page,
  user,
}) => {
  await page.clock.install();
  await refuse(page, '**/api/currentuser');
  await page.goto(PATH);
  await expect(page.getByRole('alert')).toContainText('Kunne ikke hente din profil.');
  await page.unrouteAll();
  await submit(page, 'Prøv igen');
  for (const [label, value] of Object.entries({ Fornavn: user.fname, Efternavn: user.lname, Email: user.email })) {
    await expect(field(page, label)).toHaveValue(value);
    await expect(field(page, label)).not.toBeEditable();
  }
  await expectFailureTexts(page, CALL, SAVE, {
    refused: 'Opdatering mislykkedes.',
    explained: 'Opdatering mislykkedes. Vent lidt.',
    unanswered: 'Der opstod en fejl under opdateringen.',
  });

  await stopClock(page);
  const reloaded = page.waitForEvent('load');
  await submit(page, SAVE);
  await expectStandsTwoSeconds(page, SAVED);
  await reloaded;
  await expect(page).toHaveURL(PATH);
  expect((await logIn(user.email, PASSWORD)).id).toBe(user.id);
});

test('a new password follows the rules, and an old login must give the current one', async ({ page, user }) => {
  await page.goto(PATH);
  await submit(page, SAVE, { 'Ny kode': 'kort' });
  await expectErrors(page, { 'Ny kode': 'Koden skal være over 8 karakterer.' });
  await submit(page, SAVE, { 'Ny kode': NEW_PASSWORD });
  await expectErrors(page, { 'Gentag ny kode': 'Gentag kode er påkrævet.' });
  await submit(page, SAVE, { 'Gentag ny kode': PASSWORD });
  await expectErrors(page, { 'Gentag ny kode': 'Koderne er ikke ens' });
  await expect(field(page, 'Nuværende kode')).toBeHidden();

  // The service's answer to a login over 15 minutes old, which its own tests cover.
  const message = 'Skriv din nuværende kode for at skifte den.';
  await refuse(page, CALL, { status: 403, code: 'reauth_required', message, fields: { currentPassword: message } });
  await submit(page, SAVE, { 'Gentag ny kode': NEW_PASSWORD });
  await expectErrors(page, { 'Nuværende kode': message });
  await expect(field(page, 'Nuværende kode')).toBeFocused();
  await expect(page.getByRole('alert')).toBeHidden();
  await expectAccessible(page);

  await page.unrouteAll();
  await submit(page, SAVE, { 'Nuværende kode': 'forkert' });
  await expectErrors(page, { 'Nuværende kode': 'Din nuværende kode er forkert.' });
  await submit(page, SAVE, { 'Nuværende kode': PASSWORD });
  await expect(page.getByText(SAVED)).toBeVisible();
  expect((await logIn(user.email, NEW_PASSWORD)).id).toBe(user.id);
});
