// Covers: mfe-productions, mfe-profile, production, mail
import type { Page } from '@playwright/test';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { newUser, unique, type User } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { cardOf, decide, names, statusOf, workers } from './board.ts';

type Requires = ('drivingLicence' | 'ownCar' | 'ownKit')[];

const runner = (requires: Requires) => ({
  title: 'Prøvefilm med krav',
  description: 'En opdigtet produktion.',
  location: 'Fyn',
  positions: [{ role: 'runner', count: 3, requires }],
});
const setRequires = (owner: User, id: string, requires: Requires) =>
  owner.call('PUT /api/production/:id', { params: { id }, body: runner(requires) });
const answersOf = (page: Page, worker: User) =>
  cardOf(page, worker).getByRole('list', { name: 'Krav' }).getByRole('listitem');
const ownApplication = async (worker: User) => (await worker.call('GET /api/applications')).applications[0];

test.use({ viewport: PHONE });

test('requirements and the phone number last through a draft, an edit and a copy', async ({ page, user }) => {
  await page.goto('/produktioner/opret');
  await field(page, 'Titel').fill('Prøvefilm med krav');
  await field(page, 'Beskrivelse').fill('En opdigtet produktion.');
  await field(page, 'Region').selectOption('Fyn');
  await field(page, 'Stilling').selectOption('runner');
  await page.getByText(/^Detaljer:/).click();
  await field(page, 'Kørekort').check();
  await field(page, 'Egen bil').check();
  await page.reload();
  await expect(field(page, 'Egen bil')).toBeChecked();
  await expect(field(page, 'Egen bil')).toBeVisible();
  await expect(field(page, 'Produktionens telefon')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Opret produktion').click();
  await expect(page.getByText('Kræver kørekort, egen bil')).toBeVisible();

  const path = new URL(page.url()).pathname;
  const id = path.slice(-24);
  await page.goto(`${path}/rediger#telefon`);
  await expect(field(page, 'Produktionens telefon')).toBeFocused();
  await expect(field(page, 'Produktionens telefon')).toBeInViewport();
  await page.keyboard.type('20 00 00 09');
  await setRequires(user, id, ['ownKit']);
  await button(page, 'Gem ændringer').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Krav (Runner)' })).toContainText('eget udstyr');
  await expect(field(page, 'Egen bil')).not.toBeChecked();
  await button(page, 'Gem ændringer').click();
  await link(page, 'Se opslaget').click();
  await expect(page.getByText('Kræver eget udstyr')).toBeVisible();

  await page.goto(`/produktioner/opret?kopi=${id}`);
  await expect(field(page, 'Eget udstyr')).toBeChecked();
  await expect(field(page, 'Produktionens telefon')).toHaveValue('20 00 00 09');

  await page.goto(`${path}/rediger`);
  await field(page, 'Eget udstyr').uncheck();
  await field(page, 'Produktionens telefon').clear();
  await button(page, 'Gem ændringer').click();
  await expect(link(page, 'Se opslaget')).toBeVisible();
  const { production } = await user.call('GET /api/production/:id', { params: { id } });
  expect([production.positions[0]?.requires, production.crewPhone]).toEqual([[], undefined]);
});

test('an applicant answers what the form shows, starting from their profile', async ({ page, user }) => {
  const owner = await newUser();
  const { id, path } = await publish(owner, runner(['drivingLicence', 'ownKit']));
  await user.call('PUT /api/crew-profile', { body: { drivingLicence: true, ownCar: true, kit: 'Et kamera' } });
  await page.goto(path);
  await button(page, 'Søg stillingen som Runner').click();
  await expect(field(page, 'Kørekort')).toBeChecked();
  await expect(field(page, 'Egen bil')).toHaveCount(0);
  await field(page, 'Eget udstyr').uncheck();
  await field(page, 'Besked').fill('Jeg vil gerne være med.');
  await expectAccessible(page);
  await setRequires(owner, id, ['drivingLicence', 'ownCar', 'ownKit']);
  await button(page, 'Send ansøgning').click();
  await expect(page.getByText('Ansøgning sendt!')).toBeVisible();
  expect(await ownApplication(user)).toMatchObject({ has: ['drivingLicence'], lacks: ['ownKit'] });

  await expect(page.getByRole('form', { name: 'Ansøgning' })).toBeHidden();
  await button(page, 'Opdater ansøgning som Runner').click();
  await expect(field(page, 'Egen bil')).toBeChecked();
  await expect(field(page, 'Eget udstyr')).not.toBeChecked();
  await button(page, 'Opdater ansøgning').click();
  await expect(page.getByText('Ansøgning sendt!')).toBeVisible();
  expect(await ownApplication(user)).toMatchObject({ has: ['drivingLicence', 'ownCar'], lacks: ['ownKit'] });
});

test('a producer declines those shown as lacking, and no one else', async ({ page, user }) => {
  const [[alma, bo, cille], dan, eva, { id, path }] = await Promise.all([
    workers(),
    newUser({ fname: 'Dan', lname: 'Test' }),
    newUser({ fname: 'Eva', lname: 'Test' }),
    publish(user, runner(['drivingLicence'])),
  ]);
  const applyWith = (worker: User, has: Requires) => apply(worker, id, { position: 'runner', has });
  await applyWith(alma, ['drivingLicence']);
  await applyWith(bo, []);
  await decide(user, await applyWith(cille, []), 'hired');
  await page.goto(`${path}/ansoegere`);
  await expect(answersOf(page, alma)).toHaveText(['Har kørekort']);
  await setRequires(user, id, ['drivingLicence', 'ownCar']);
  await expect(answersOf(page, alma)).toHaveText(['Har kørekort', 'Ikke spurgt om egen bil']);
  await applyWith(dan, ['drivingLicence', 'ownCar']);

  const filter = page.getByRole('combobox', { name: 'Krav' });
  await filter.selectOption('Opfyldt');
  await expect(names(page)).toHaveText(['Dan Test']);
  await filter.selectOption('Ikke spurgt');
  await expect(names(page)).toHaveText(['Alma Test']);
  await expect(page.getByRole('button', { name: /Afslag til de viste/ })).toHaveCount(0);
  await filter.selectOption('Ikke opfyldt');
  await expect(names(page)).toHaveText(['Bo Test', 'Cille Test']);
  await expect(answersOf(page, bo)).toHaveText(['Har ikke kørekort', 'Ikke spurgt om egen bil']);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await applyWith(eva, []);
  await expect(button(page, 'Vis 1 ansøger mere')).toBeVisible();
  await button(page, 'Afslag til de viste (1)').click();
  await expect(page.getByRole('dialog')).toContainText('får et afslag på mail: Bo Test.');
  await field(page, 'Besked til dem').fill('Vi skal bruge en chauffør.');
  await button(page, 'Send afslag').click();
  await expect(page.getByText('1 ansøger har fået svar.')).toBeVisible();
  const statuses = await Promise.all([alma, bo, cille, dan, eva].map(statusOf));
  expect(statuses).toEqual(['received', 'declined', 'hired', 'received', 'received']);
  await mailWith(bo.email, 'Vi skal bruge en chauffør.');
});

test('the decline also reaches those on the later pages of a long list', async ({ page, user }) => {
  const { id, path } = await publish(user, runner(['drivingLicence']));
  const crowd = await Promise.all(Array.from({ length: 60 }, () => newUser()));
  await Promise.all(
    crowd.map((worker, index) => apply(worker, id, { position: 'runner', has: index < 3 ? ['drivingLicence'] : [] })),
  );
  await page.goto(`${path}/ansoegere?stilling=runner&krav=mangler`);
  await button(page, 'Afslag til de viste (57)').click();
  await expect(page.getByRole('dialog')).toContainText('og 47 andre.');
  await button(page, 'Send afslag').click();
  await expect(page.getByText('57 ansøgere har fået svar.')).toBeVisible();
  await expect(page.getByRole('button', { name: /Afslag til de viste/ })).toHaveCount(0);
  await expect(button(page, 'Afslag til resten (3)')).toBeVisible();
});

test('the directory is narrowed to those with a licence and a car', async ({ page }) => {
  const [[alma, bo, cille], town] = [await workers(), `By${unique()}`];
  const save = (worker: User, transport: object) =>
    worker.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['runner'], town, ...transport } });
  await Promise.all([
    save(alma, { drivingLicence: true, ownCar: true }),
    save(bo, { drivingLicence: true }),
    save(cille, {}),
  ]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`/folk?q=${town}&drivingLicence=true`);
  await expect(page.getByRole('heading', { name: '2 personer' })).toBeVisible();
  await expect(field(page, 'Har kørekort')).toBeChecked();
  await field(page, 'Har egen bil').check();
  await button(page, 'Søg').click();
  await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toHaveText(['Alma Test']);
});
