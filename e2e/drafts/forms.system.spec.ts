// Covers: mfe-productions, mfe-profile, production, upload, mail
import type { Page } from '@playwright/test';
import { fileOf, fillProduction, logInAgain, PRODUCTION_PAGE } from '../productions/parts.ts';
import { signIn } from '../support/client.ts';
import { loseBothReplies, loseReply } from '../support/lost-replies.ts';
import { button, field } from '../support/parts.ts';
import { newAddress, newUser, PASSWORD } from '../support/people.ts';
import { apply, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { openPosting } from './parts.ts';

/** Stores a draft in the shape that the shell's migration reads. */
const storeOwnerless = (page: Page, key: string, values: object) =>
  page.evaluate(
    ([item, draft]) => localStorage.setItem(item!, draft!),
    [`filmhold:draft:${key}`, JSON.stringify({ values, savedAt: Date.now() })],
  );

test('a refused file does not cost the CV that was sent', async ({ page, user }) => {
  const { id, formPath, received } = await openPosting();
  const resume = await uploadResume(user);
  await apply(user, id, { resume });
  await page.goto(formPath);
  const cv = field(page, 'CV som fil');
  async function chooseRefused() {
    await cv.setInputFiles(fileOf('tom.pdf', ''));
    await expect(cv).toHaveAccessibleDescription(/CV-upload fejlede/);
  }
  await field(page, 'Besked').fill('Også i april.');
  await chooseRefused();
  await button(page, 'Fjern filen').click();
  await expect(page.getByText('cv.pdf')).toBeVisible();
  await chooseRefused();

  await page.reload();
  await expect(page.getByText('Her er din kladde. Den er ikke sendt.')).toBeVisible();
  await expect(cv).toHaveAccessibleDescription(/CV-upload fejlede/);
  await button(page, 'Fjern filen').click();
  await loseReply(page, '**/api/production/apply');
  await button(page, 'Opdater ansøgning').click();
  await expect(page.getByText('Ansøgning sendt!')).toBeVisible();
  expect(await received()).toMatchObject([{ message: 'Også i april.', resume }]);
});

test('a form starts from the application sent elsewhere, and only offers the older draft', async ({ page, user }) => {
  const { id, formPath, received } = await openPosting();
  await page.goto(formPath);
  await field(page, 'Besked').fill('Kladde fra telefonen');
  await page.goto('/om');
  await apply(user, id, { message: 'Fra computeren', resume: 'https://example.org/reel' });
  await page.goto(formPath);
  await expect(button(page, 'Vis den kladde')).toBeVisible();
  await expect(field(page, 'Besked')).toHaveValue('Fra computeren');

  await field(page, 'Besked').fill('Ny kladde');
  await apply(user, id, { message: 'Fra computeren igen', resume: 'https://example.org/ny' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(field(page, 'Besked')).toHaveValue('Fra computeren igen');
  await button(page, 'Vis den kladde').first().click();
  await button(page, 'Opdater ansøgning').click();
  await expect.poll(received).toMatchObject([{ message: 'Ny kladde', resume: 'https://example.org/ny' }]);
});

test('after a session has ended, the next user gets empty forms, and the writer their drafts', async ({
  page,
  user,
}) => {
  const [{ formPath }, next] = await Promise.all([openPosting(), newUser()]);
  await page.goto(formPath);
  await field(page, 'Besked').fill('Min private tekst');
  await field(page, 'Kontaktinformation').fill('20 30 40 50');
  await storeOwnerless(page, 'production', { title: 'Hemmeligt projekt' });

  await page.context().clearCookies();
  await page.reload();
  await logInAgain(page, next.email, PASSWORD);
  await expect(field(page, 'Besked')).toBeFocused();
  await expect(field(page, 'Besked')).toHaveValue('');
  await expect(field(page, 'Kontaktinformation')).toHaveValue(next.email);
  expect(await page.evaluate(() => localStorage.getItem('filmhold:draft:production'))).toBeNull();

  await signIn(page, user);
  await page.reload();
  await expect(field(page, 'Kontaktinformation')).toHaveValue('20 30 40 50');
  await page.goto('/produktioner/opret');
  await expect(field(page, 'Titel')).toHaveValue('Hemmeligt projekt');
  await button(page, 'Kassér kladden').click();
  await expect(field(page, 'Titel')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Hemmeligt projekt');
});

test('a posting whose reply is lost is made once through a reload, and a correction is not lost', async ({
  page,
  user,
}) => {
  const titles = async () => (await user.call('GET /api/profileproductions')).productions.map(({ title }) => title);
  async function postWithoutReply(title: string) {
    await page.goto('/produktioner/opret');
    await fillProduction(page, title);
    await loseBothReplies(page, '**/api/production/add');
    await button(page, 'Opret produktion').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await page.reload();
    await expect(page.getByText('vi ved ikke, om den kom frem')).toBeVisible();
  }
  await postWithoutReply('Første');
  await button(page, 'Opret produktion').click();
  await expect(page).toHaveURL(PRODUCTION_PAGE);

  await postWithoutReply('Andne');
  await field(page, 'Titel').fill('Anden');
  await button(page, 'Opret produktion').click();
  await expect(page.getByText('Opslaget blev oprettet, første gang du sendte det.')).toBeVisible();
  await button(page, 'Gem ændringer').click();
  await expect.poll(titles).toEqual(['Anden', 'Første']);
});

test("a visitor's contact message keeps its key through a reload, and follows them into a login", async ({ page }) => {
  async function answerAndSend() {
    const sum = page.getByLabel(/Hvad er/);
    const [first, second] = (await page.getByText(/Hvad er/).innerText()).match(/\d+/g)!.map(Number);
    await sum.fill(String(first! + second!));
    const request = page.waitForRequest('**/api/contact');
    await button(page, 'Send besked').click();
    return (await request).headers()['idempotency-key'];
  }
  await page.goto('/kontakt');
  await field(page, 'Navn').fill('Test');
  await field(page, 'Email').fill(newAddress());
  await field(page, 'Besked').fill('Et spørgsmål');
  await loseBothReplies(page, '**/api/contact');
  const key = await answerAndSend();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  await expect(field(page, 'Besked')).toHaveValue('Et spørgsmål');
  await loseBothReplies(page, '**/api/contact');
  expect(await answerAndSend()).toBe(key);
  await expect(page.getByRole('alert')).toBeVisible();

  await signIn(page, await newUser());
  await page.reload();
  await expect(field(page, 'Besked')).toHaveValue('Et spørgsmål');
});
