// Covers: mfe-profile, mail
import { mailedLink, searchMail } from '../support/mail.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  expectErrors,
  expectFailureTexts,
  field,
  fill,
  link,
  NEW_PASSWORD,
  serverMessageElse,
  submit,
} from './parts.ts';

const PATH = '/profil/ny-kode';
const ASK = 'Send nulstillingslink';
const SAVE = 'Gem ny kode';
const failures = serverMessageElse('Der opstod en fejl.');
const twice = { 'Ny kode': NEW_PASSWORD, 'Gentag ny kode': NEW_PASSWORD };

test('a forgotten password is reset through one mail, whose link works once', async ({ page, user }) => {
  await page.goto('/profil/nulstil-kodeord?redirectTo=%2Fom');
  await submit(page, ASK);
  await expectErrors(page, { Email: 'Email er påkrævet.' });
  await fill(page, { Email: user.email });
  await expectFailureTexts(page, '**/api/request-password-reset', ASK, failures);
  await button(page, ASK).dblclick();
  await expect(page.getByText('har vi sendt et link til at vælge en ny kode')).toBeVisible();

  const { href } = await mailedLink(user.email, PATH);
  await page.goto(href);
  await expect(field(page, 'Email')).toHaveValue(user.email);
  await expect(page.getByRole('button', { name: 'Din profil' })).toBeVisible();
  await fill(page, twice);
  await expectFailureTexts(page, '**/api/reset-password', SAVE, {
    ...failures,
    unanswered: 'Der opstod en fejl. Vi ved ikke, om din kode er skiftet. Gem igen, så finder vi ud af det.',
  });
  await button(page, SAVE).dblclick();
  await expect(page.getByText('Din kode er ændret.')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Log ind').click();
  await submit(page, 'Log ind', { Kode: NEW_PASSWORD });
  await expect(page).toHaveURL('/om');

  await page.goto(href);
  await expect(page.getByRole('alert')).toContainText('Linket er ugyldigt eller allerede brugt.');
  await expect(field(page, 'Ny kode')).toBeHidden();
  await link(page, 'Få et nyt link').click();
  await expect(field(page, 'Email')).toBeEditable();
  await expect(field(page, 'Email')).toHaveValue(user.email);
  expect(await searchMail(`to:"${user.email}" "${PATH}"`)).toHaveLength(1);
});

test('a new password needs a whole link, both fields, a match and the rules', async ({ page }) => {
  for (const query of ['email=a@example.org', 'token=abc']) {
    await page.goto(`${PATH}?${query}`);
    await expect(page.getByRole('alert')).toHaveText('Ugyldigt eller manglende link.');
    await expect(field(page, 'Ny kode')).toBeHidden();
  }
  // A link that cannot be checked still gets its form.
  await refuse(page, '**/api/reset-password?*');
  await page.goto(`${PATH}?email=a@example.org&token=abc`);
  for (const label of Object.keys(twice)) {
    await expect(field(page, label)).toHaveAttribute(
      'passwordrules',
      'minlength: 8; required: upper; required: lower; required: digit; required: [!@#$%^&*(),.?":{}|<>];',
    );
  }
  await submit(page, SAVE);
  await expectErrors(page, { 'Ny kode': 'Udfyld begge felter.', 'Gentag ny kode': 'Udfyld begge felter.' });
  await submit(page, SAVE, { 'Ny kode': 'kort', 'Gentag ny kode': 'anden' });
  await expectErrors(page, {
    'Ny kode': 'Koden skal være over 8 karakterer.',
    'Gentag ny kode': 'Kodeordene matcher ikke.',
  });
});
