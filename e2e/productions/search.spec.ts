// Covers: mfe-productions, production
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { newUser, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { button, field } from './parts.ts';

test('words, type and paid work narrow the list, and live in the URL', async ({ page }) => {
  const producer = await newUser();
  const word = `x${unique()}`;
  const post = (title: string, productionType: 'serie' | 'reklame', type: 'fast' | 'uloennet') =>
    publish(producer, {
      title,
      productionType,
      description: `På Ærø, ${word}.`,
      positions: [{ role: 'klipper', pay: { type } }],
    });
  await post('Lønnet serie', 'serie', 'fast');
  await post('Gratis serie', 'serie', 'uloennet');
  await post('Lønnet reklame', 'reklame', 'fast');
  const titles = page.getByRole('article').getByRole('heading');

  await page.goto('/produktioner');
  await field(page, 'Søgeord').fill(` AEROE ${word} `);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/produktioner?q=AEROE+${word}`);
  await expect(titles).toHaveCount(3);

  await field(page, 'Type').selectOption('Serie');
  await field(page, 'Kun lønnet arbejde').check();
  await button(page, 'Søg').click();
  await expect(page).toHaveURL(`/produktioner?q=AEROE+${word}&type=serie&paid=true`);
  await expect(titles).toHaveText(['Lønnet serie']);

  await page.reload();
  await expect(titles).toHaveText(['Lønnet serie']);
  await expect(field(page, 'Søgeord')).toHaveValue(`AEROE ${word}`);
  await expect(field(page, 'Type')).toHaveValue('serie');
  await expect(field(page, 'Kun lønnet arbejde')).toBeChecked();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.goBack();
  await expect(titles).toHaveCount(3);
  await expect(field(page, 'Kun lønnet arbejde')).not.toBeChecked();
});
