// Covers: mfe-productions, production, messaging, mail
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { applicationStatuses } from '@filmhold/contracts/production/labels';
import type { Locator } from '@playwright/test';
import { hireFor, pay } from '../booking/parts.ts';
import { AWKWARD, button, card, link, withoutStream } from '../productions/parts.ts';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE, refuse } from '../support/page-checks.ts';
import { newUser } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const inDays = (count: number) => addDays(dayOf(new Date()), count);
const openMenu = (entry: Locator) => entry.getByRole('button', { name: /^Mere om/ }).click();

async function choose(entry: Locator, name: string) {
  await openMenu(entry);
  await entry.getByRole('button', { name, exact: true }).click();
}

test('each application shows its status, and one that stands can be withdrawn', async ({ page, user }) => {
  const producer = await newUser();
  const positions = [{ role: 'fotograf' }, { role: 'klipper' }, { role: 'tonemester' }];
  const { id, title } = await publish(producer, { positions });
  for (const [position, status] of [
    ['fotograf', 'shortlisted'],
    ['klipper', 'declined'],
    ['tonemester', 'hired'],
  ] as const) {
    const params = { id: await apply(user, id, { position }) };
    await producer.call('PUT /api/applications/:id/status', { params, body: { status, message: AWKWARD } });
  }
  const [waiting, declined, hired] = [card(page, 'Fotograf'), card(page, 'Klipper'), card(page, 'Tonemester')];
  const dialog = page.getByRole('dialog');

  await page.goto('/profil/ansoegninger?fra=mail#top');
  await expect(page).toHaveURL('/profil/job?fra=mail#top');
  await expect(page).toHaveTitle('Mine job · Filmhold');
  await expect(waiting).toContainText('Modtaget');
  await expect(declined).toContainText(applicationStatuses.declined);
  await expect(declined.getByRole('blockquote')).toHaveText(AWKWARD);
  await expect(declined).toBeVisible();
  await openMenu(declined);
  await expect(declined.getByRole('button')).toHaveText([/^Mere om/, 'Se det, du sendte']);
  await button(page, 'Se det, du sendte').click();
  await expect(dialog).toContainText('Jeg vil gerne være med.');
  await page.keyboard.press('Escape');
  await expect(hired).toContainText('Hyret');
  await openMenu(hired);
  await expect(button(page, 'Meld fra')).toBeVisible();
  // There are no shoot days to put in it.
  await expect(link(page, 'Føj til kalender')).toHaveCount(0);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await choose(waiting, 'Træk tilbage');
  await button(page, 'Annuller').click();
  expect((await user.call('GET /api/applications')).applications).toHaveLength(3);
  await choose(waiting, 'Træk tilbage');
  await refuse(page, '**/api/applications/*', { status: 422 });
  await button(page, 'Træk ansøgningen tilbage').click();
  await expect(dialog.getByRole('alert')).toHaveText('Kunne ikke trække ansøgningen tilbage.');
  await page.unrouteAll();
  await button(page, 'Træk ansøgningen tilbage').click();
  await expect(page.getByRole('status').filter({ hasText: 'Din ansøgning er trukket tilbage.' })).toBeFocused();
  await expect(waiting).toHaveCount(0);

  await choose(hired, 'Meld fra');
  await expect(dialog).toContainText('Producenten får besked med det samme');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Meld fra' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Du har meldt fra' })).toBeFocused();
  await mailWith(producer.email, `Afbud: Tonemester på ${title}`);

  await expect(hired).toHaveCount(0);
  await page.getByText('Afsluttet (1)').click();
  await expect(hired).toContainText('Meldt fra');
  await hired.getByRole('link', { name: title }).click();
  await expect(page.locator('#tonemester')).toContainText('Du har meldt fra.');
  await expect(page.locator('#klipper')).toContainText('Du har fået afslag.');
  await expect(page.locator('#klipper').getByRole('button')).toHaveCount(0);
  await expect(button(page, 'Søg stillingen som Fotograf')).toBeVisible();

  // A link to an entry that is folded away opens the fold.
  await page.locator('#tonemester').getByRole('link', { name: 'Mine job' }).click();
  await expect(hired).toBeInViewport();
});

test('an application whose posting is deleted stays on the page, and says so', async ({ page, user }) => {
  const producer = await newUser();
  const { id, title } = await publish(producer);
  await apply(user, id);
  await page.goto('/profil/job');
  await expect(card(page, 'Fotograf')).toContainText('Modtaget');
  await producer.call('DELETE /api/production/:id', { params: { id } });
  await page.getByText('Afsluttet (1)').click();
  await expect(page.getByRole('article', { name: `Fotograf på ${title}` })).toContainText('Opslaget er slettet');
  await expect(card(page, 'Fotograf').locator('a, button')).toHaveCount(0);
});

test("tomorrow's call sheet is first, and a position is one entry from the offer to the hire", async ({
  page,
  user,
}) => {
  const producer = await newUser();
  const [past, soon, later] = await Promise.all([
    publish(producer, { shootDays: [inDays(-3)] }),
    publish(producer, { shootDays: [inDays(1)] }),
    publish(producer, { shootDays: [inDays(50)] }),
  ]);
  await hireFor(producer, past.id, user);
  await hireFor(producer, soon.id, user);
  await producer.call('POST /api/production/:id/notices', {
    params: { id: soon.id },
    body: { text: 'Mødetid 06.30.' },
  });
  const { offerId } = await producer.call('POST /api/production/:id/offers', {
    params: { id: later.id },
    body: { role: 'fotograf', userId: user.id },
  });
  const { applicationId } = await user.call('POST /api/offers/:id/answer', {
    params: { id: offerId },
    body: { answer: 'talk' },
  });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const jobs = page.getByRole('article', { name: /^Fotograf på/ });
  const offered = page.locator(`#job-${applicationId}`);

  await page.setViewportSize(PHONE);
  await page.goto('/profil/job');
  await expect(jobs).toContainText([soon.title, later.title]);
  await expect(jobs).toHaveCount(2);
  await expect(jobs.first()).toContainText('I morgen');
  await expect(page.getByText('Mødetid 06.30.')).toBeInViewport();
  await page.getByText('Afsluttet (1)').click();
  await expect(jobs.last()).toContainText(past.title);
  await expectAccessible(page);
  await expectFitsPhone(page);
  expect(asked.filter((url) => url.includes(`${past.id}/notices`))).toEqual([]);

  await offered.getByRole('link', { name: 'Se og svar' }).click();
  await button(page, 'Ja tak').click();
  await link(page, 'Se Mine job').click();
  await expect(offered).toContainText('Hyret');
  await expect(jobs).toHaveCount(2);

  await producer.call('PUT /api/applications/:id/terms', { params: { id: applicationId! }, body: { pay: pay(2800) } });
  await page.goto('/om');
  await page.goto(`/profil/job#job-${applicationId}`);
  await expect(button(page, 'Ja til de nye vilkår')).toBeInViewport();
  await button(page, 'Ja til de nye vilkår').click();
  await expect(page.getByRole('status').filter({ hasText: 'De nye vilkår gælder nu.' })).toBeFocused();
});

test('an update is offered only while its form opens, and the calendar only to a hire', async ({ page, user }) => {
  const producer = await newUser();
  const { id } = await publish(producer);
  await apply(user, id);
  const [entry, calendar] = [card(page, 'Fotograf'), page.getByText('Få dine job i telefonens kalender')];
  await page.goto('/profil/job');
  await expect(link(page, 'Opdater ansøgning')).toBeVisible();

  await hireFor(producer, id, await newUser());
  await page.reload();
  await expect(entry).toContainText('Stillingen tager ikke imod flere ansøgninger.');
  await expect(entry.getByText('Opdater ansøgning')).toHaveCount(0);
  await expect(calendar).toHaveCount(0);

  await hireFor(producer, id, user, 'klipper');
  await calendar.click();
  await button(page, 'Lav et kalenderlink').click();
  await expect(page.getByLabel('Dit kalenderlink')).toHaveValue(/^http/);
  await openMenu(card(page, 'Klipper'));
  await link(page, 'Opdater ansøgning').click();
  await expect(page.getByLabel('Kontaktinformation')).toHaveValue('20 00 00 00');
});

test('a hire shares their contact info from the menu, and is told if that fails', async ({ page, user }) => {
  const producer = await newUser();
  await hireFor(producer, (await publish(producer)).id, user);
  const entry = card(page, 'Fotograf');
  await page.goto('/profil/job');
  await refuse(page, '**/sharing', { status: 422 });
  await choose(entry, 'Del min kontaktinformation med holdet');
  await expect(entry.getByRole('alert')).toHaveText('Kunne ikke gemme dit valg.');
  await page.unrouteAll();
  await choose(entry, 'Del min kontaktinformation med holdet');
  await expect(entry.getByRole('status')).toBeFocused();
  expect((await user.call('GET /api/applications')).applications).toMatchObject([{ sharesContact: true }]);
});

test('offers and applications each show when the other fails to load', async ({ page, user }) => {
  const producer = await newUser();
  const { id } = await publish(producer);
  await apply(user, id);
  await producer.call('POST /api/production/:id/offers', {
    params: { id },
    body: { role: 'klipper', userId: user.id },
  });
  await withoutStream(page);
  for (const [url, failure, shown] of [
    ['**/api/offers', 'Kunne ikke hente dine tilbud.', 'Fotograf'],
    ['**/api/applications', 'Kunne ikke hente dine job og ansøgninger.', 'Klipper'],
  ] as const) {
    await refuse(page, url, { status: 422 });
    await page.goto('/profil/job');
    await expect(page.getByRole('alert')).toContainText(failure);
    await expect(page.getByRole('article')).toHaveText([new RegExp(shown)]);
    await page.unrouteAll();
    await button(page, 'Prøv igen').click();
    await expect(page.getByRole('article')).toHaveCount(2);
  }
});
