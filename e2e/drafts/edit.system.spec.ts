// Covers: mfe-productions, production
import type { User } from '../support/people.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { button, field } from '../support/parts.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const pay = { type: 'fast', amount: 3500, unit: 'dag' } as const;
const CHANGED = 'Opslaget er ændret, siden du begyndte.';

const stored = async (user: User, id: string) =>
  (await user.call('GET /api/production/:id', { params: { id } })).production;

/** Gives the photographer pay, adds a runner and replaces the description. */
async function saveElsewhere(user: User, id: string) {
  const { title, location } = await stored(user, id);
  const positions = [{ role: 'fotograf', pay }, { role: 'klipper' }, { role: 'runner' }];
  await user.call('PUT /api/production/:id', {
    params: { id },
    body: { title, location, description: 'Kollegaens tekst', positions },
  });
}

const savedPositions = [{ role: 'fotograf', pay }, { role: 'klipper', pay: null }, { role: 'runner' }];

test('a form opened before another save shows it, keeps what was typed, and erases nothing', async ({ page, user }) => {
  const { id, path } = await publish(user);
  await page.goto(`${path}/rediger`);
  await field(page, 'Titel').fill('Min titel');
  await field(page, 'Beskrivelse').fill('Min tekst');
  await saveElsewhere(user, id);
  await button(page, 'Gem ændringer').click();

  const notice = page.getByRole('status').filter({ hasText: CHANGED });
  await expect(notice).toBeFocused();
  await expect(notice.getByRole('listitem')).toContainText([
    /Beskrivelse.*Kollegaens tekst.*Du har skrevet noget andet/,
    /Løn \(Fotograf\).*Fast honorar, 3\.500 kr\. pr\. dag/,
    'Stillingen Runner',
  ]);
  await expect(field(page, 'Beskrivelse')).toHaveValue('Min tekst');
  expect((await stored(user, id)).description).toBe('Kollegaens tekst');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Brug det gemte: Beskrivelse').click();
  await button(page, 'Gem ændringer').click();
  await expect(page.getByText('Ændringerne er gemt.')).toBeVisible();
  expect(await stored(user, id)).toMatchObject({
    title: 'Min titel',
    description: 'Kollegaens tekst',
    positions: savedPositions,
  });
});

test('a draft from before another save is brought up to date', async ({ page, user }) => {
  const { id, path } = await publish(user);
  await page.goto(`${path}/rediger`);
  await field(page, 'Beskrivelse').fill('Min tekst');
  await saveElsewhere(user, id);
  await page.reload();
  await expect(page.getByText(CHANGED)).toBeVisible();
  await button(page, 'Gem ændringer').click();
  await expect(page.getByText('Ændringerne er gemt.')).toBeVisible();
  expect(await stored(user, id)).toMatchObject({ description: 'Min tekst', positions: savedPositions });
});
