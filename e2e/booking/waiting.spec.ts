// Covers: mfe-productions, production
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { inDays } from './large-production.ts';
import { hireFor, pay } from './parts.ts';

test.use({ viewport: PHONE });

const lines = (page) => page.getByRole('list', { name: 'Venter på dig' }).getByRole('listitem');
const goHome = (page) => page.getByRole('banner').getByRole('link', { name: 'Filmhold' }).click();

async function expectBadge(page, name) {
  await page.getByRole('button', { name: 'Din profil' }).click();
  await expect(page.getByRole('banner').getByRole('link', { name, exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
}

test('a worker goes from the front page through a call sheet, a proposal and an offer until nothing waits', async ({
  page,
  user,
}) => {
  const producer = await newUser();
  const [now, later] = await Promise.all([
    publish(producer, { shootDays: inDays(1, 5), positions: [{ role: 'fotograf', pay: pay(3000) }] }),
    publish(producer, { shootDays: inDays(40) }),
  ]);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Her finder dansk film');
  await expect(link(page, 'Opret en gratis profil')).toHaveCount(0);

  const params = { id: await hireFor(producer, now.id, user) };
  await expect(page.getByRole('list', { name: 'Dit næste job' })).toContainText(`I morgen Fotograf på „${now.title}“`);
  await producer.call('POST /api/production/:id/offers', {
    params: { id: later.id },
    body: { role: 'klipper', userId: user.id },
  });
  await producer.call('PUT /api/applications/:id/terms', { params, body: { days: inDays(1, 6) } });
  await producer.call('POST /api/production/:id/notices', { params: { id: now.id }, body: { text: 'Mødetid 06.30' } });
  await expect(lines(page)).toHaveText([
    /^I morgen Besked fra .*Mødetid 06.30/,
    /Nye vilkår som Fotograf/,
    /Tilbud som Klipper/,
  ]);
  await expect(lines(page).last()).toBeInViewport({ ratio: 1 });
  await expect(field(page, 'Fag')).toBeVisible();
  await expectBadge(page, 'Mine job 3 venter');
  await expectAccessible(page);
  await expectFitsPhone(page);

  for (const [answer, thanks] of [
    ['Jeg har læst den', 'Produktionen kan se, at du har læst beskeden.'],
    ['Ja til de nye vilkår', 'De nye vilkår gælder nu.'],
    ['Ja tak', 'Du har sagt ja til tilbuddet.'],
  ]) {
    await expect(page.getByTestId('news-dot')).toBeVisible();
    await lines(page).first().getByRole('link').click();
    await expect(button(page, answer)).toBeInViewport();
    await button(page, answer).click();
    await expect(page.getByText(thanks)).toBeVisible();
    await goHome(page);
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dit næste job');
  expect(await user.call('GET /api/waiting')).toMatchObject({ items: [] });
  await expectBadge(page, 'Mine job');
});

test('a producer’s badge counts a drop-out, new applicants and an invitation until each is dealt with', async ({
  page,
  user,
}) => {
  const [worker, other] = await Promise.all([newUser(), newUser()]);
  const [own, shared] = await Promise.all([publish(user, { shootDays: inDays(0, 1) }), publish(other)]);
  const params = { id: await hireFor(user, own.id, worker) };
  await other.call('POST /api/production/:id/managers', { params: { id: shared.id }, body: { email: user.email } });
  await page.goto('/');
  await worker.call('DELETE /api/applications/:id', { params });
  await apply(other, own.id, { position: 'klipper' });
  await expect(lines(page)).toHaveText([
    /^I dag .* mangler en afløser som Fotograf/,
    /Nyt fra 1 ansøger/,
    /Invitation/,
  ]);
  await expectBadge(page, 'Dine produktioner 3 venter');

  await link(page, 'Find afløser').click();
  await expect.poll(() => user.call('GET /api/currentuser')).toMatchObject({ productionNotifications: 1 });
  await expectBadge(page, 'Dine produktioner 3 venter');
  await button(page, 'Det er løst').click();
  await expect(page.getByText('har meldt fra')).toBeHidden();
  await expectBadge(page, 'Dine produktioner 2 venter');

  await page.goto('/profil/produktioner');
  await page.getByRole('list', { name: 'Invitationer' }).getByRole('link').click();
  await button(page, 'Tag imod invitationen').click();
  await expect(page.getByTestId('news-dot')).toBeHidden();
});
