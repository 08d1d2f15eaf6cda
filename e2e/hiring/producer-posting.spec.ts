// Covers: mfe-productions, production, upload
import {
  button,
  DAYS_FOLD,
  field,
  fillProduction,
  FURTHER_FOLD,
  PRODUCTION_PAGE,
  toggleFold,
} from '../productions/parts.ts';
import { signIn } from '../support/client.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { chooseFor } from '../support/parts.ts';
import { admin, newUser, type User, unique } from '../support/people.ts';
import { apply, publish, publishExternal, uploadImage } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

// The shoot begins and ends on days when Copenhagen's clocks change.
const DAYS = { shootStart: '2099-03-29', shootEnd: '2099-10-25', deadline: '2099-01-01' };

const stored = async (user: User, id: string) =>
  (await user.call('GET /api/production/:id', { params: { id } })).production;

test('the optional fields take days, and amounts as Danes type them, for all positions or each', async ({
  page,
  user,
}) => {
  await page.goto('/produktioner/opret');
  await fillProduction(page, 'Tidevand');
  await toggleFold(page, FURTHER_FOLD);
  await field(page, 'Type').selectOption('Kortfilm');
  await field(page, 'Ansøgningsfrist').fill('2020-01-01');
  await expect(page.getByText('Fristen er overskredet')).toBeVisible();
  await field(page, 'Ansøgningsfrist').fill(DAYS.deadline);
  await expect(page.getByText('Fristen er overskredet')).toBeHidden();
  await toggleFold(page, DAYS_FOLD);
  await button(page, 'Jeg kender kun perioden').click();
  await field(page, 'Første optagedag').pressSequentially('12');
  await toggleFold(page, 'Detaljer');
  await field(page, 'Antal').fill('2');
  await field(page, 'Kan løses hjemmefra').check();

  await field(page, 'Løntype').selectOption('Fast honorar');
  const amount = field(page, 'Beløb i kr.');
  await amount.fill('3500,-');
  await expect(amount).toHaveAccessibleDescription('Vises som 3.500 kr.');
  await field(page, 'Beløbet gælder').selectOption('pr. dag');
  for (const role of ['Klipper', 'Tonemester']) {
    await button(page, 'Tilføj endnu en stilling').click();
    await field(page, 'Stilling').last().selectOption(role);
  }
  await amount.fill('3,500');
  await button(page, 'Opret produktion').click();
  await expect(field(page, 'Første optagedag')).toHaveAccessibleDescription(
    'Datoen er ikke hel, eller den findes ikke.',
  );
  await expect(amount).toHaveAccessibleDescription(/^Skriv beløbet i kroner/);
  await expectAccessible(page);
  await field(page, 'Første optagedag').fill(DAYS.shootStart);
  await amount.fill('3.500,50');

  await field(page, 'Samme løn for alle stillinger').uncheck();
  await field(page, 'Løntype').last().selectOption('Ulønnet');
  await page.reload();
  await expect(field(page, 'Samme løn for alle stillinger')).not.toBeChecked();
  await expectFitsPhone(page);
  await button(page, 'Opret produktion').click();
  await expect(page).toHaveURL(PRODUCTION_PAGE);
  const pay = { type: 'fast', amount: 3500.5, unit: 'dag' };
  const production = await stored(user, page.url().slice(-24));
  expect(production).toMatchObject({ productionType: 'kortfilm', ...DAYS, shootEnd: null });
  expect(production.positions.map((position) => position.pay)).toEqual([pay, pay, { type: 'uloennet' }]);
  expect(production.positions).toMatchObject([{ count: 2, remote: true }, { count: 1, remote: false }, {}]);
});

for (const timezoneId of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('an edit changes what was changed, and no day shifts', async ({ page, user }) => {
      const positions = [
        { role: 'fotograf', title: 'B-foto', count: 2, pay: { type: 'fast', amount: 1234.5, unit: 'uge' } },
        { role: 'klipper', remote: true },
      ] as const;
      const { id, path } = await publish(user, { ...DAYS, company: 'Testfilm', positions: [...positions] });
      const before = await stored(user, id);
      await page.goto(`${path}/rediger`);
      await expect(field(page, 'Første optagedag')).toHaveValue(DAYS.shootStart);
      await expect(page.getByText('Frist 1. jan. 2099')).toBeVisible();
      await expect(field(page, 'Beløb i kr.')).toHaveValue('1.234,50');

      await field(page, 'Titel').fill('Rettet');
      await field(page, 'Produktionsselskab').clear();
      await button(page, 'Gem ændringer').click();
      await expect(page.getByRole('status').filter({ hasText: 'Ændringerne er gemt.' })).toBeFocused();
      expect(await stored(user, id)).toEqual({ ...before, title: 'Rettet', company: null, version: 2 });
    });
  });
}

test('a production is edited, closed, reopened and copied from the list', async ({ page, user }) => {
  const [worker, img] = await Promise.all([newUser(), uploadImage(user)]);
  const { id, title } = await publish(user, { img, shootStart: '2020-01-01' });
  await apply(worker, id);
  await page.goto('/profil/produktioner');
  await chooseFor(page, title, 'Rediger');
  await expect(page.getByRole('button', { name: 'Fjern stilling' })).toHaveAccessibleName('Fjern stilling 2');
  await field(page, 'Titel').fill('Fortrudt');
  await page.reload();
  await expect(field(page, 'Titel')).toHaveValue('Fortrudt');
  await expectAccessible(page);
  await button(page, 'Kassér ændringerne').click();
  await expect(field(page, 'Titel')).toHaveValue(title);

  await page.goto('/profil/produktioner');
  await chooseFor(page, title, 'Luk produktion');
  await expect(page.getByRole('dialog')).toContainText('1 ansøger venter på svar og får et afslag');
  await button(page, 'Luk produktionen').click();
  await expect(page.getByText('Lukket', { exact: true })).toBeVisible();
  await chooseFor(page, title, 'Genåbn produktion');
  await field(page, 'Ny ansøgningsfrist').fill('2020-01-01');
  await button(page, 'Genåbn produktionen').click();
  await expect(field(page, 'Ny ansøgningsfrist')).toHaveAccessibleDescription(/allerede overskredet/);
  await field(page, 'Ny ansøgningsfrist').fill(DAYS.deadline);
  await button(page, 'Genåbn produktionen').click();
  await expect(page.getByText('Åben', { exact: true })).toBeVisible();

  await chooseFor(page, title, 'Lav en kopi');
  await expect(field(page, 'Titel')).toHaveValue(title);
  await button(page, 'Opret produktion').click();
  await expect(page).toHaveURL(PRODUCTION_PAGE);
  const copy = await stored(user, page.url().slice(-24));
  expect(copy).toMatchObject({ title, deadline: DAYS.deadline, shootStart: null, img: expect.any(String) });
  expect(copy.img).not.toBe(img);
  expect(copy.positions).toMatchObject([{ role: 'fotograf', applications: [] }, { role: 'klipper' }]);
});

test('the owner answers that a production is still open', async ({ page, user }) => {
  const { id } = await publish(user);
  let isAnswered = false;
  page.on('request', (request) => (isAnswered ||= request.url().endsWith('/keep-open')));
  // The service asks only after 60 days, so the question is added to its real reply.
  await page.route('**/api/profileproductions*', async (route) => {
    const json = await (await route.fetch()).json();
    if (!isAnswered) json.productions[0].management.closesUnlessConfirmedAt = '2099-01-01T12:00:00.000Z';
    await route.fulfill({ json });
  });
  await page.goto('/profil/produktioner');
  await expect(page.getByText('Uden svar lukker opslaget 1. januar 2099.')).toBeVisible();
  const answer = page.waitForResponse(`**/api/production/${id}/keep-open`);
  await button(page, 'Ja, hold det åbent').click();
  expect((await answer).status()).toBe(200);
  await expect(page.getByText('Tak. Opslaget bliver stående.')).toBeVisible();
  await expect(page.getByText('Søger I stadig folk?')).toBeHidden();
});

test('an external posting is edited by an admin alone, with a reason', async ({ page, user: _stranger }) => {
  const editor = await admin();
  const { id, path } = await publishExternal(editor);
  await page.goto(`${path}/rediger`);
  await expect(page.getByText('Du har ikke adgang til denne produktion.')).toBeVisible();

  await signIn(page, editor);
  await page.reload();
  await field(page, 'Telefon').fill('30 00 00 00');
  await button(page, 'Gem ændringer').click();
  await expect(field(page, 'Begrundelse')).toBeFocused();
  const reason = `Nyt nummer ${unique()}`;
  await field(page, 'Begrundelse').fill(reason);
  const saving = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, 'Gem ændringer').click();
  expect((await saving).postDataJSON()).toMatchObject({ reason });
  await expect(page.getByText('Ændringerne er gemt.')).toBeVisible();
  expect((await stored(editor, id)).producerContactInfo).toMatchObject({
    name: 'Test Producent',
    phone: '30 00 00 00',
  });
});
