// Covers: mfe-productions, mfe-profile, production, mail
import { signIn } from '../support/client.ts';
import { inbox, mailedLink } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { logIn, newUser, signUp } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const VERIFY = '/profil/verificer-email';

test('someone who opened the link in another browser is offered a new one where it matters, and gets there', async ({
  page,
  openPage,
}) => {
  const [{ email }, producer] = await Promise.all([signUp(), newUser()]);
  const elsewhere = await openPage();
  await elsewhere.goto((await mailedLink(email, VERIFY)).href);
  await expect(elsewhere.getByText('Din email er bekræftet.')).toBeVisible();
  await signIn(page, await logIn(email));
  const params = { id: (await publish(producer, { listed: false })).id };
  await producer.call('POST /api/production/:id/managers', { params, body: { email } });
  const { url } = await producer.call('POST /api/production/:id/offers', { params, body: { role: 'fotograf', email } });

  const newLink = page.getByRole('button', { name: 'Send mig et nyt link' });
  const invitation = (await mailedLink(email, params.id)).pathname;
  for (const path of ['/profil/sikkerhed', '/profil/job', invitation, url.split('?')[0], url]) {
    await page.goto(path);
    await expect(newLink, path).toBeVisible();
  }
  await newLink.click();
  await expect(page.getByText(`Vi har sendt et link til ${email}.`)).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await expect.poll(async () => (await inbox(email)).filter(({ Text }) => Text.includes(VERIFY))).toHaveLength(2);
  await page.goto((await mailedLink(email, VERIFY)).href);
  await page.getByRole('link', { name: 'Fortsæt' }).click();
  await expect(page).toHaveURL(url);
  await expect(page.getByText('Svar senest')).toBeVisible();
  await expect(newLink).toBeHidden();
  await page.goto(invitation);
  await page.getByRole('button', { name: 'Tag imod invitationen' }).click();
  await expect(page.getByText('Du har adgang til produktionen.')).toBeVisible();
});
