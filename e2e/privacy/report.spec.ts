// Covers: mfe-productions, production, mail
import { AWKWARD, button, card, field, link } from '../productions/parts.ts';
import { Client, signIn } from '../support/client.ts';
import { mailWith } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { admin, ADMIN_EMAIL, newAddress, newUser, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test(
  'a visitor reports a posting, and an admin dismisses one report and upholds another',
  { tag: '@system' },
  async ({ page, openPage }) => {
    test.slow();
    const producer = await newUser();
    const { id, title, path } = await publish(producer);
    const [reporter, other] = [newAddress(), newAddress()];

    await test.step('the report is checked, outlives a failure, and is acknowledged', async () => {
      await page.goto(path);
      await button(page, 'Anmeld opslag').click();
      await button(page, 'Send anmeldelse').click();
      await expect(field(page, 'Hvad er der galt?')).toBeFocused();
      await expect(field(page, 'Navn')).toHaveAccessibleDescription('Navn er påkrævet.');
      await expectAccessible(page);
      await expectFitsPhone(page);

      await field(page, 'Hvad er der galt?').fill(AWKWARD);
      await field(page, 'Navn').fill('Test Anmelder');
      await field(page, 'Email').fill(reporter);
      await refuse(page, '**/api/reports');
      await button(page, 'Send anmeldelse').click();
      await expect(page.getByRole('alert')).toHaveText('Kunne ikke sende anmeldelsen.');
      await page.unrouteAll();
      await button(page, 'Send anmeldelse').click();
      await expect(page.getByRole('dialog').getByRole('status')).toContainText('Vi ser på opslaget');
      await mailWith(reporter, `Vi har modtaget din anmeldelse af ${title}`);
      await mailWith(ADMIN_EMAIL, `Ny anmeldelse af ${title}`);
    });

    const body = { productionId: id, reason: 'Titlen er kedelig.', name: 'Anden Anmelder', email: other };
    await new Client().call('POST /api/reports', { body });
    const desk = await openPage(await admin());
    const dialog = desk.getByRole('dialog');

    await test.step('a dismissal needs a reason, which the reporter is told', async () => {
      await desk.goto('/admin');
      await expect(card(desk, reporter).getByRole('blockquote')).toHaveText(AWKWARD);
      await expectAccessible(desk);
      await expectFitsPhone(desk);
      await card(desk, other).getByRole('button', { name: 'Afvis anmeldelsen' }).click();
      await dialog.getByRole('button', { name: 'Afvis anmeldelsen' }).click();
      await expect(field(desk, 'Begrundelse')).toHaveAccessibleDescription(/Skriv en begrundelse\./);
      await expectAccessible(desk);
      await field(desk, 'Begrundelse').fill('Det er tilladt.');
      await dialog.getByRole('button', { name: 'Afvis anmeldelsen' }).click();
      await expect(desk.getByRole('status').filter({ hasText: 'Anmeldelsen er afvist.' })).toBeFocused();
      await expect(card(desk, title)).toHaveCount(1);
      await mailWith(other, 'Det er tilladt.');
    });

    await test.step('a removal takes the posting down, and both parties are told why', async () => {
      const reason = `Opslaget er svindel (${unique()}).`;
      await card(desk, reporter).getByRole('button', { name: 'Fjern opslaget' }).click();
      await field(desk, 'Begrundelse').fill(reason);
      await dialog.getByRole('button', { name: 'Fjern opslaget' }).click();
      await expect(card(desk, title)).toHaveCount(0);
      await Promise.all([mailWith(reporter, reason), mailWith(producer.email, reason)]);
      await page.reload();
      await expect(page.getByText('Produktion ikke fundet.')).toBeVisible();
    });

    await test.step('both decisions can be looked up', async () => {
      await link(desk, 'Se tidligere afgørelser').click();
      await expect(card(desk, other)).toContainText(/Det er tilladt\.Anmeldelsen blev afvist.*Opslaget er slettet\./);
      await expect(card(desk, reporter)).toContainText(/Opslaget er svindel.*Opslaget blev fjernet/);
      await expect(card(desk, title).getByRole('button')).toHaveCount(0);
    });
  },
);

test('an admin sees that a posting is hidden, cannot feature it, and removes it without a report', async ({ page }) => {
  const [producer, editor] = await Promise.all([newUser(), admin()]);
  const { id, path } = await publish(producer);
  const body = { suspended: true, reason: 'Svindel' };
  await editor.call('PUT /api/admin/users/:id/suspension', { params: { id: producer.id }, body });
  const shown = async () => (await editor.call('GET /api/production/:id', { params: { id } })).production;
  await expect.poll(shown).toMatchObject({ hidden: true });
  await signIn(page, editor);
  await page.goto(path);
  await expect(page.getByText('Opslaget er skjult, fordi producenten er suspenderet.')).toBeVisible();
  await expect(button(page, 'Fjern opslaget')).toBeVisible();
  await expect(button(page, 'Fremhæv på forsiden')).toHaveCount(0);

  await button(page, 'Fjern opslaget').click();
  await field(page, 'Begrundelse').fill('Opslaget er opdigtet.');
  await page.getByRole('dialog').getByRole('button', { name: 'Fjern opslaget' }).click();
  await expect(page).toHaveURL('/admin/opslag');
  await expect(page.getByRole('status').filter({ hasText: 'Opslaget er fjernet' })).toBeVisible();
  await mailWith(producer.email, 'Opslaget er opdigtet.');
});
