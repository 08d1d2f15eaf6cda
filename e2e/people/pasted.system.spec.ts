// Covers: mfe-productions, mfe-profile, production, mail
import { button, field } from '../support/parts.ts';
import { newUser, PASSWORD } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('a login takes an address as a mail program copies it, but only one', async ({ page }) => {
  const { email } = await newUser();
  await page.goto('/profil/logind');
  await field(page, 'Email').fill(`Prøve Ét <${email}>; Prøve To <to@example.org>`);
  await field(page, 'Kode').fill(PASSWORD);
  await button(page, 'Log ind').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/kun én emailadresse ad gangen/);
  await field(page, 'Email').fill(`Prøve Ét <${email}>`);
  await button(page, 'Log ind').click();
  await expect(page).not.toHaveURL(/logind/);
});

test('a title with a line break keeps its words apart in a field of one line', async ({ page, user }) => {
  const { path } = await publish(user, { title: 'Lavvande\vAfsnit 2' });
  await page.goto(`${path}/rediger`);
  await expect(field(page, 'Titel')).toHaveValue('Lavvande Afsnit 2');
});

test('a credit stays on the worker’s page, without a name or a link, when its producer is erased', async ({ page }) => {
  const [producer, worker] = await Promise.all([newUser(), newUser()]);
  const { id, title } = await publish(producer, { shootDays: ['2025-05-05'] });
  await worker.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['fotograf'] } });
  const params = { id: await apply(worker, id) };
  await producer.call('PUT /api/applications/:id/status', { params, body: { status: 'hired' } });
  const credits = page.getByRole('region', { name: 'Credits' });
  await expect(async () => {
    await page.goto(`/folk/${worker.id}`);
    await expect(credits).toContainText('Af profilen', { timeout: 1000 });
  }).toPass();
  await producer.call('DELETE /api/account', { body: { password: PASSWORD } });
  await expect(async () => {
    await page.reload();
    await expect(credits).toContainText('Af en profil, der siden er slettet', { timeout: 1000 });
  }).toPass();
  await expect(credits).toContainText(title);
  await expect(credits.getByRole('link')).toHaveCount(0);
});
