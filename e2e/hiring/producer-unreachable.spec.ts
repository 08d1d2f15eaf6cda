// Covers: mfe-productions, production, messaging
import { expectFitsPhone } from '../support/page-checks.ts';
import { button } from '../support/parts.ts';
import { admin } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { cardOf, notice, press, workers } from './board.ts';

test('the pages offer no hire of someone suspended, and no message that would not arrive', async ({ page, user }) => {
  const [[alma, bo, cille], { id, path }] = await Promise.all([workers(), publish(user)]);
  const [, applicationId] = await Promise.all([alma, bo, cille].map((worker) => apply(worker, id)));
  const { conversationId } = await user.call('POST /api/conversations/create', {
    body: { applicationId, initialMessage: 'Hej' },
  });
  await bo.call('PUT /api/conversations/:id/block', { params: { id: conversationId }, body: { blocked: true } });
  await (
    await admin()
  ).call('PUT /api/admin/users/:id/suspension', { params: { id: alma.id }, body: { suspended: true, reason: 'Spam' } });
  await expect
    .poll(async () =>
      (await user.call('GET /api/production/:id', { params: { id } })).production.positions[0].applications.filter(
        ({ blocked, unreachable }) => blocked ?? unreachable,
      ),
    )
    .toHaveLength(2);

  await page.goto('/profil/produktioner');
  await button(page, 'Vis ansøgninger til Fotograf').click();
  await expect(cardOf(page, alma)).toContainText('Kan ikke kontaktes eller hyres');
  await expect(cardOf(page, alma).getByRole('button')).toHaveCount(0);
  await expect(cardOf(page, cille).getByRole('button')).toHaveText('Send besked');

  await page.goto(`${path}/ansoegere`);
  await expect(cardOf(page, alma).getByRole('button')).toHaveText(['Favorit', 'Afslag', 'Skriv note']);
  await expect(cardOf(page, bo)).toContainText('Kan ikke få beskeder fra dig');
  await expectFitsPhone(page);
  await press(page, bo, 'Afslag');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
  await button(page, 'Send afslag').click();
  await expect(notice(page, 'Bo Test får dit afslag.')).toBeFocused();
});
