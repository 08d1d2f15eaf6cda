// Covers: mfe-productions, production
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { addPerson, hireFor } from './parts.ts';

test('a double click on "Send tilbud" sends one offer', async ({ page, user }) => {
  const [worker, { id, path }] = await Promise.all([newUser(), publish(user, { positions: [{ role: 'dit' }] })]);
  // An earlier hire is listed first, whatever profiles other tests have made.
  const earlier = await publish(user, { positions: [{ role: 'dit' }] });
  await hireFor(user, earlier.id, worker, 'dit');
  await page.goto(`${path}/hold`);
  await addPerson(page, 'Find ledige folk');
  const card = page.getByRole('listitem', { name: worker.lname });
  const keys = new Set<string | undefined>();
  page.on('request', (request) => request.method() === 'POST' && keys.add(request.headers()['idempotency-key']));

  // Both clicks come before React has drawn the button as busy, which a real double click manages only now and then.
  await card.getByRole('button', { name: 'Send tilbud' }).evaluate((send: HTMLElement) => {
    send.click();
    send.click();
  });
  await expect(card.getByText('Tilbuddet er sendt.')).toBeVisible();
  expect((await user.call('GET /api/production/:id/offers', { params: { id } })).offers).toHaveLength(1);
  expect(keys.size).toBe(1);
});
