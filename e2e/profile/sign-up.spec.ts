// Covers: mfe-productions, mfe-profile, production, mail
import { inbox, mailedLink } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { newAddress, PASSWORD, signUp, unique } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  expectErrors,
  expectFailureTexts,
  field,
  fill,
  link,
  LOGGED_IN,
  signUpFields,
  submit,
} from './parts.ts';

const PATH = '/profil/opret';
const VERIFY = '/profil/verificer-email';

test('each message stands by its field, and the checklist follows the typing', async ({ page }) => {
  await page.goto(PATH);
  await submit(page, 'Opret profil');
  await expectErrors(page, {
    Fornavn: 'Fornavn er påkrævet.',
    Efternavn: 'Efternavn er påkrævet.',
    Email: 'Email er påkrævet.',
    Kode: 'Kode er påkrævet.',
    'Gentag kode': 'Gentag kode er påkrævet.',
  });
  await expect(field(page, 'Fornavn')).toBeFocused();

  const missing = page.getByRole('listitem').filter({ hasText: '(mangler)' });
  await expect(missing).toHaveCount(5);
  await fill(page, { Kode: 'Abcdefgh!' });
  await expect(missing).toHaveText([/Mindst 1 tal/]);
  await expectErrors(page, { Kode: 'Koden skal indeholde mindst 1 tal.' });

  await fill(page, { Email: 'uden-snabel-a', Kode: 'ÆØÅæøå1!', 'Gentag kode': 'ÆØÅæøå1?' });
  await expect(missing).toHaveCount(0);
  await expectErrors(page, { Email: 'Skriv en gyldig emailadresse.', 'Gentag kode': 'Koderne er ikke ens' });
  await expectAccessible(page);
  await fill(page, { Kode: 'ÆØÅæøå1?' });
  await expect(page.getByText('Koderne er ikke ens')).toBeHidden();

  const hints = await page
    .locator('main input')
    .evaluateAll((all) => all.map((input) => input.getAttribute('autocomplete')));
  expect(hints).toEqual(['given-name', 'family-name', 'username', 'new-password', 'new-password']);
});

test('a failure keeps the form, and a taken address leads to a new password', async ({ page }) => {
  const { email } = await signUp();
  await page.goto(PATH);
  await fill(page, signUpFields(email.toUpperCase()));
  await expectFailureTexts(page, '**/api/signup', 'Opret profil', {
    refused: 'Registrering mislykkedes.',
    explained: 'Registrering mislykkedes. Vent lidt.',
    unanswered:
      'Der opstod en fejl under registreringen. Vi ved ikke, om din profil er oprettet. Prøv igen, så finder vi ud af det.',
  });

  await submit(page, 'Opret profil');
  await expectErrors(page, { Email: 'Emailen er allerede registreret.' });
  await expect(field(page, 'Email')).toBeFocused();
  await expect(field(page, 'Kode')).toHaveValue(PASSWORD);
  await link(page, 'Vælg en ny kode').click();
  await expect(page).toHaveURL('/profil/nulstil-kodeord');
  await expect(field(page, 'Email')).toHaveValue(email.toUpperCase());
});

test('the way back travels through the mail, and the first tab logs in on its button', async ({ page, openPage }) => {
  const email = `test+${unique()}@example.org`;
  await page.goto('/om?fra=mail');
  await page.getByRole('banner').getByRole('link', { name: 'Opret profil' }).click();
  await fill(page, signUpFields(`${email.toUpperCase()} `));
  await button(page, 'Opret profil').dblclick();
  await expect(page.getByRole('status').filter({ hasText: 'Bekræft din email med det aktiveringslink' })).toBeFocused();
  await submit(page, 'Jeg har bekræftet min email');
  await expect(page.getByRole('alert')).toContainText('Din email er ikke bekræftet endnu.');
  await expectAccessible(page);
  await expectFitsPhone(page);

  const otherBrowser = await openPage();
  await otherBrowser.goto((await mailedLink(email, VERIFY)).href);
  await link(otherBrowser, 'Log ind').click();
  await expect(otherBrowser).toHaveURL('/profil/logind?redirectTo=%2Fom%3Ffra%3Dmail');
  await expect(field(otherBrowser, 'Email')).toHaveValue(email);

  await submit(page, 'Jeg har bekræftet min email');
  await expect(page).toHaveURL('/om?fra=mail');
  await expect(page.getByRole('button', { name: 'Din profil' })).toBeVisible();
  expect(await inbox(email)).toHaveLength(1);
});

test('the tab that signed up logs in on regaining focus, once the address is verified', async ({ page }) => {
  const email = newAddress();
  const regainFocus = async () => {
    const answer = page.waitForResponse('**/api/login');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    return (await answer).status();
  };
  await page.goto(PATH);
  await submit(page, 'Opret profil', signUpFields(email));
  await expect(page.getByText('Din profil er oprettet.')).toBeVisible();
  expect(await regainFocus()).toBe(403);
  await expect(button(page, 'Jeg har bekræftet min email')).toBeEnabled();
  await expect(page.getByRole('alert')).toBeHidden();

  await page.request.get(`/api/verificer-email${(await mailedLink(email, VERIFY)).search}`);
  expect(await regainFocus()).toBe(200);
  await expect(page.getByText(LOGGED_IN)).toBeVisible();
  await expect(page).toHaveURL('/');
});
