// Covers: mfe-productions, mfe-profile, production, mail
import { roles } from '@filmhold/contracts/production/roles';
import { pay } from '../booking/parts.ts';
import { card } from '../productions/parts.ts';
import { mailWith } from '../support/mail.ts';
import { PHONE } from '../support/page-checks.ts';
import { button, field, link } from '../support/parts.ts';
import { newUser, PASSWORD, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test.use({ viewport: { width: 390, height: 750 } });

const twelve = [
  ...roles.slice(0, 11).map(({ id }) => ({ role: id as string, pay: pay(1000) })),
  { role: 'klipper', pay: pay(3500) },
];
const shoot = { town: 'Ebeltoft', shootStart: '2098-03-03', shootEnd: '2098-03-05', positions: twelve };

test('the first result tells the job without a scroll, opens at its position, and leads back', async ({ page }) => {
  const [producer, word] = [await newUser(), `x${unique()}`];
  const postings = [];
  for (let made = 0; made < 5; made++)
    postings.unshift(await publish(producer, { ...shoot, description: `${word}\n`.repeat(40) }));
  const [first, last] = [card(page, postings[0]!.title), card(page, postings[4]!.title)];

  for (const [search, paid] of [
    [`q=${word}`, 'Lønnet'],
    [`role=klipper&q=${word}`, '3.500 kr. pr. dag'],
  ] as const) {
    await page.goto(`/produktioner?${search}`);
    const texts = ['Klipper', paid, /3\.\W+5\. mar\. 2098/, 'Ebeltoft, Fyn'].map((text) => first.getByText(text));
    for (const shown of [first.getByRole('heading'), ...texts]) await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await expect(first.getByRole('definition').first()).toHaveText('Klipper');
  await expect(page.locator('summary')).toHaveText(`Filtre: Klipper · „${word}“`);

  await last.getByRole('link').click();
  await expect(button(page, 'Søg stillingen som Klipper')).toBeInViewport();
  await page.reload();
  await link(page, 'Alle produktioner').click();
  await expect(page).toHaveURL(new RegExp(`role=klipper&q=${word}#`));
  await expect(last.getByRole('heading')).toBeInViewport();
});

test('the list is narrowed by dates and ordered by shoot, from a form that folds away again', async ({ page }) => {
  const [producer, word] = [await newUser(), `x${unique()}`];
  for (const shootStart of ['2098-03-03', '2098-04-03', '2098-05-03'])
    await publish(producer, { title: shootStart, description: word, shootStart });
  await page.goto(`/produktioner?q=${word}`);
  await page.locator('summary').click();
  await field(page, 'Fra dato').fill('2098-04-01');
  await field(page, 'Rækkefølge').selectOption('Første optagedag');
  await button(page, 'Søg').click();
  const titles = page.getByRole('article').getByRole('heading');
  await expect(titles).toHaveText(['2098-04-03', '2098-05-03']);
  await expect(field(page, 'Fra dato')).toBeHidden();
  await page.reload();
  await expect(page.locator('summary')).toContainText('Fra 1. apr. 2098');
  await expect(titles).toHaveText(['2098-04-03', '2098-05-03']);

  await page.goto('/produktioner?from=2098-04-01&to=2098-03-01');
  await expect(page.getByText('Den sidste dag kan ikke ligge før den første.')).toBeVisible();
});

test('a visitor who saves a posting logs in, and finds it with its deadline', async ({ page }) => {
  const [producer, worker] = await Promise.all([newUser(), newUser()]);
  const { path, title } = await publish(producer, { deadline: '2098-03-01' });
  await page.goto(path);
  await button(page, `Gem ${title}`).click();
  await field(page, 'Email').fill(worker.email);
  await field(page, 'Kode').fill(PASSWORD);
  await button(page, 'Log ind').click();
  const saved = page.getByRole('button', { name: 'Gemt: fjern' });
  await expect(saved).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.goto('/profil/job');
  await link(page, 'Gemte opslag').click();
  await expect(page).toHaveURL('/profil/gemte');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mine job');
  const tabs = page.getByRole('navigation', { name: 'Mine job' }).getByRole('link');
  expect((await tabs.last().boundingBox())!.y).toBe((await tabs.first().boundingBox())!.y);
  await expect(card(page, title)).toContainText('1. marts 2098');
  await saved.click();
  await expect(page.getByText('Du har ingen gemte opslag.')).toBeVisible();
});

test("an alert's mail leads with the role, and tells its days, town and pay", async () => {
  const [producer, worker, q] = [await newUser(), await newUser(), `x${unique()}`];
  await worker.call('POST /api/alerts', { body: { roles: ['klipper'], q, frequency: 'instant' } });
  const { title, path } = await publish(producer, { ...shoot, description: q });
  const { Subject, Text } = await mailWith(worker.email, title);
  expect(Subject).toBe(`Nyt opslag: Klipper til ${title}`);
  expect(Text.replace(/\s+/g, ' ')).toMatch(
    /Klipper: 3\.\W+5\. mar\. 2098 \(3 dage\) · Fast honorar, 3\.500 kr\. pr\. dag Ebeltoft, Fyn/,
  );
  expect(Text).toContain(`${path}/stilling/klipper`);
});

test('links, addresses and numbers in a description can be tapped', async ({ page }) => {
  const description = 'Se www.example.org/teaser, skriv til hold@example.org, eller ring 20 00 00 01.';
  await page.goto((await publish(await newUser(), { description })).path);
  for (const href of ['https://www.example.org/teaser', 'mailto:hold@example.org', 'tel:+4520000001'])
    await expect(page.locator(`a[href="${href}"]`)).toHaveAttribute('rel', 'nofollow ugc noopener');
});
