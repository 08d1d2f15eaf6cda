// Covers: mfe-messages, production, messaging
import { signIn } from '../support/client.ts';
import { newUser } from '../support/people.ts';
import { conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { messages, nameOf, pathOf, rows, write } from './parts.ts';

test('a colleague joins the thread, and each side sees who it is talking to', async ({ page, openPage }) => {
  const [{ producer, worker, production, conversationId }, colleague] = await Promise.all([conversing(), newUser()]);
  await signIn(page, worker);
  await page.goto(pathOf(conversationId));
  const params = { id: production.id };
  await producer.call('POST /api/production/:id/managers', { params, body: { email: colleague.email } });
  await colleague.call('POST /api/production/:id/managers/accept', { params });
  await expect(page.getByText(`Også med: ${nameOf(colleague)}`)).toBeVisible();

  await write(colleague, conversationId, 'Jeg er med på holdet.');
  await expect(messages(page)).toContainText([nameOf(producer), nameOf(colleague)]);
  await expect(page.getByRole('heading', { name: nameOf(colleague), exact: true })).toBeVisible();

  const theirs = await openPage(colleague);
  await theirs.goto(pathOf(conversationId));
  await expect(theirs.getByRole('heading', { name: nameOf(worker), exact: true })).toBeVisible();
  await expect(theirs.getByText(`Også med: ${nameOf(producer)}`)).toBeVisible();
  await write(producer, conversationId, 'Velkommen.');
  await expect(rows(theirs)).toContainText(`${nameOf(producer)}: Velkommen.`);

  await producer.call('DELETE /api/production/:id/managers/:userId', { params: { ...params, userId: colleague.id } });
  await expect(rows(theirs)).toBeHidden();
  await expect(page.getByText('Også med')).toBeHidden();
  await expect(messages(page).nth(1)).toContainText(nameOf(colleague));
});
