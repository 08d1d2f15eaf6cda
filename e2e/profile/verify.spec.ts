// Covers: mfe-profile, mail
import { inbox, mailedLink } from '../support/mail.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { logIn, newAddress, PASSWORD, signUp } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import { button, expectFailureTexts, field, link, NEW_PASSWORD, serverMessageElse, submit } from './parts.ts';

const PATH = '/profil/verificer-email';
const CALL = '**/api/verificer-email?*';
const RESEND = 'Send nyt aktiveringslink';

test('only the whole link verifies; it works twice, and logs no one in', async ({ page }) => {
  const { email } = await signUp();
  for (const query of [`email=${email}`, 'activationString=abc']) {
    await page.goto(`${PATH}?${query}`);
    await expect(page.getByRole('alert')).toHaveText('Ugyldige eller manglende parametre.');
  }
  await page.goto(`${PATH}?email=${email}&activationString=abc`);
  await expect(page.getByRole('alert')).toHaveText('Aktiveringslinket er ugyldigt.');
  await expect(button(page, RESEND)).toBeHidden();

  await refuse(page, CALL);
  await page.goto((await mailedLink(email, PATH)).href);
  await expectFailureTexts(page, CALL, 'Prøv igen', serverMessageElse('Der opstod en fejl under verificeringen.'));
  await submit(page, 'Prøv igen');
  await expect(page.getByText('Din email er bekræftet.')).toBeVisible();

  await page.reload();
  await expect(link(page, 'Log ind')).toHaveAttribute('href', '/profil/logind');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Login' })).toBeVisible();
  await expectAccessible(page);
  expect((await logIn(email)).email).toBe(email);
});

test('an expired link offers a new one', async ({ page }) => {
  const { email } = await signUp();
  // The service's clock cannot be moved from here; its own tests cover when it answers so.
  await refuse(page, CALL, { status: 400, expired: true, message: 'Aktiveringslinket er udløbet.' });
  await page.goto((await mailedLink(email, PATH)).href);
  await expect(page.getByRole('alert')).toHaveText('Aktiveringslinket er udløbet.');
  const texts = serverMessageElse('Der opstod en fejl ved gensendelse af link.');
  await expectFailureTexts(page, '**/api/resend-verification', RESEND, texts);

  await submit(page, RESEND);
  await expect(page.getByText('har vi sendt et nyt aktiveringslink')).toBeVisible();
  await expect.poll(() => inbox(email)).toHaveLength(2);
  await page.goto((await mailedLink(email, PATH)).href);
  await expect(page.getByText('Din email er bekræftet.')).toBeVisible();
});

test("a link that names no way back leads to the sign-up's page, in any browser", async ({ page }) => {
  const [email, redirectTo] = [newAddress(), '/om?fra=opslag'];
  await page.request.post('/api/signup', { data: { email, fname: 'A', lname: 'B', password: PASSWORD, redirectTo } });
  const mailed = await mailedLink(email, PATH);
  mailed.searchParams.delete('redirectTo');
  await page.goto(mailed.href);
  await link(page, 'Log ind').click();
  await submit(page, 'Log ind', { Kode: PASSWORD });
  await expect(page).toHaveURL(redirectTo);
});

test('the owner of an address shuts out a stranger who signed up with it', async ({ page }) => {
  const { email } = await signUp();
  await page.goto((await mailedLink(email, PATH)).href);
  await expect(page.getByText('Var det ikke dig?')).toBeVisible();
  await link(page, 'Vælg en ny kode').click();
  await expect(field(page, 'Email')).toHaveValue(email);
  await submit(page, 'Send nulstillingslink');
  await page.goto((await mailedLink(email, '/profil/ny-kode')).href);
  await submit(page, 'Gem ny kode', { 'Ny kode': NEW_PASSWORD, 'Gentag ny kode': NEW_PASSWORD });
  await expect(page.getByText('Din kode er ændret.')).toBeVisible();
  await expect(logIn(email)).rejects.toThrow('401');
});
