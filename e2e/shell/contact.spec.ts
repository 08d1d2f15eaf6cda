// Covers: mail
import type { Page } from '@playwright/test';
import { searchMail } from '../support/mail.ts';
import { expectAccessible, refuse } from '../support/page-checks.ts';
import { newAddress, unique } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

const sendButton = (page: Page) => page.getByRole('button', { name: 'Send besked' });
const sumField = (page: Page) => page.getByLabel('Hvad er');

async function fillIn(page: Page, { email = newAddress(), message = 'Hej med jer.' } = {}) {
  await page.getByLabel('Navn').fill('Test Afsender');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Besked').fill(message);
  const [first, second] = (await page.getByText('Hvad er').innerText()).match(/\d+/g)!.map(Number);
  await sumField(page).fill(String(first! + second!));
}

const fixRandom = (page: Page, value: number) => page.evaluate((fixed) => void (Math.random = () => fixed), value);

test('a double click sends one mail, and the next message has a new sum', async ({ page }) => {
  await page.goto('/om');
  await fixRandom(page, 0);
  await page.getByRole('link', { name: 'Kontakt' }).click();
  await expect(page.getByText('Hvad er 1 + 1?')).toBeVisible();

  await sendButton(page).click();
  for (const label of ['Navn', 'Email', 'Besked']) {
    await expect(page.getByLabel(label)).toHaveAccessibleDescription('Udfyld venligst alle påkrævede felter.');
  }
  await expect(page.getByLabel('Emne')).not.toHaveAttribute('aria-invalid');
  await expect(page.getByLabel('Navn')).toBeFocused();
  await expectAccessible(page);

  const mark = unique();
  const message = `Lys & lyd <3 "${mark}" 🎬`;
  await fillIn(page, { message });
  await sumField(page).fill('3');
  await sendButton(page).click();
  await expect(sumField(page)).toHaveAccessibleDescription(/^Forkert svar på matematikspørgsmålet\. Prøv igen\./);
  await expect(sumField(page)).toBeFocused();

  await sumField(page).fill(' 2 ');
  await sendButton(page).dblclick();
  await expect(page.getByRole('status').filter({ hasText: 'Besked sendt!' })).toBeFocused();

  await fixRandom(page, 0.999);
  await page.getByRole('button', { name: 'Send en ny besked' }).click();
  await expect(page.getByText('Hvad er 10 + 10?')).toBeVisible();
  await expect(page.getByLabel('Navn')).toBeFocused();
  await expect(page.getByLabel('Besked')).toBeEmpty();

  // Once a later message has arrived, a double of the first would have too.
  await fillIn(page, { message: `Senere ${mark}` });
  await sendButton(page).click();
  const texts = async () => (await searchMail(mark)).map(({ Text }) => Text);
  await expect.poll(texts).toEqual([expect.stringContaining('Senere'), expect.stringContaining(message)]);
});

test(
  'each kind of failure has its text, and the message is kept and retried under one key',
  { tag: '@system' },
  async ({ page }) => {
    const keys: string[] = [];
    page.on('request', (request) => request.method() === 'POST' && keys.push(request.headers()['idempotency-key']!));
    await page.goto('/kontakt');
    await fillIn(page, { message: 'Må ikke gå tabt.' });

    await page.route('**/api/contact', (route) => route.abort());
    await sendButton(page).click();
    await expect(page.getByRole('alert')).toHaveText('Der opstod en fejl under afsendelse. Prøv igen senere.');

    await refuse(page, '**/api/contact');
    await sendButton(page).click();
    await expect(page.getByRole('alert')).toHaveText('Der opstod en fejl. Prøv igen.');

    await refuse(page, '**/api/contact', { status: 429, message: 'Du har skrevet for tit.' });
    await sendButton(page).click();
    await expect(page.getByRole('alert')).toHaveText('Du har skrevet for tit.');
    expect(keys[0]).toBeTruthy();
    // The first two failures were no answer, so each was sent twice.
    expect(keys).toEqual(Array(5).fill(keys[0]));

    const message = 'Den adresse kan vi ikke svare.';
    await refuse(page, '**/api/contact', { status: 400, message, fields: { email: message } });
    await sendButton(page).click();
    await expect(page.getByLabel('Email')).toHaveAccessibleDescription(message);
    await expect(page.getByLabel('Email')).toBeFocused();
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page.getByLabel('Besked')).toHaveValue('Må ikke gå tabt.');
  },
);
