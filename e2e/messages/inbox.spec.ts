// Covers: mfe-messages, production, messaging
import { button, dropRequests, expectLeadsBack, holdBack, link, withoutStream } from '../support/parts.ts';
import { signIn } from '../support/client.ts';
import { stopClock, tickUntilVisible } from '../support/clock.ts';
import { expectAccessible, PHONE, refuse } from '../support/page-checks.ts';
import { newUser } from '../support/people.ts';
import { apply, conversing } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import {
  composeBox,
  LIST_CALL,
  messages,
  nameOf,
  PATH,
  pathOf,
  rows,
  sendButton,
  THREAD_CALL,
  write,
} from './parts.ts';

test('a visitor is asked to log in, a new user has no conversations, and a failed list says why', async ({ page }) => {
  await page.goto('/beskeder?samtale=abc');
  await expect(page).toHaveURL(pathOf('abc'));
  await expectLeadsBack(link(page, 'Log ind'), '/profil/logind', pathOf('abc'));

  await signIn(page, await newUser());
  await withoutStream(page);
  await refuse(page, LIST_CALL);
  await page.goto('/beskeder');
  await expect(page.getByRole('alert')).toContainText('Kunne ikke hente samtaler');
  await dropRequests(page, LIST_CALL);
  await button(page, 'Prøv igen').click();
  await expect(page.getByRole('alert')).toContainText('Der opstod en fejl ved hentning af samtaler');
  await page.unrouteAll();
  await button(page, 'Prøv igen').click();
  await expect(page.getByText('Ingen samtaler endnu')).toBeVisible();
  await expect(page.getByText('Vælg en samtale')).toBeVisible();

  await page.goto(pathOf('abc'));
  await expect(page.getByRole('alert')).toContainText('Kunne ikke hente beskeder');
});

test('opening clears the badges at once, and sending moves the conversation to the top', async ({ page }) => {
  const { producer, worker, production, conversationId } = await conversing();
  await write(worker, conversationId, 'Selv tak.');
  const { message } = await write(worker, conversationId, 'Hvornår optager I?');
  const editor = await newUser();
  const applicationId = await apply(editor, production.id, { position: 'klipper' });
  await producer.call('POST /api/conversations/create', { body: { applicationId, initialMessage: 'Hej' } });
  await producer.call('GET /api/profileproductions');
  await signIn(page, producer);
  await page.clock.install();
  await page.goto(PATH);

  await expect(rows(page)).toContainText([nameOf(editor), nameOf(worker)]);
  const row = rows(page).filter({ hasText: nameOf(worker) });
  for (const text of [`Fotograf · ${production.title}`, 'Hvornår optager I?', '2 ulæste'])
    await expect(row).toContainText(text);
  await expect(row.locator('time')).toHaveAttribute('datetime', message.timestamp);
  await expect(row.locator('time')).toHaveText(/^\d\d\.\d\d$/);
  await expect(page.getByTestId('news-dot')).toBeVisible();

  // No poll can come to the badges' aid.
  await stopClock(page);
  await row.click();
  await expect(page).toHaveURL(pathOf(conversationId));
  await tickUntilVisible(page.getByRole('banner').filter({ hasNot: page.getByTestId('news-dot') }));
  await tickUntilVisible(row.filter({ hasNotText: 'ulæst' }));
  await tickUntilVisible(composeBox(page));
  await expect(row).toHaveAttribute('aria-current', 'true');
  expect((await page.getByTestId('message-view').boundingBox())?.height).toBe(600);

  await composeBox(page).fill('I marts.');
  await sendButton(page).click();
  await tickUntilVisible(rows(page).first().filter({ hasText: 'Dig: I marts.' }));

  await page.clock.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.clock.resume();
  await page.reload();
  for (const dated of [row, messages(page).first()])
    await expect(dated.locator('time')).toHaveText(/^\d\d?\. [a-z]{3}\.?$/);
});

test('a phone shows the list or the thread, with a way back', async ({ page }) => {
  const { worker, producer } = await conversing();
  await signIn(page, worker);
  await page.setViewportSize(PHONE);
  await page.goto(PATH);
  await expect(rows(page)).toContainText('1 ulæst');
  await expect(page.getByText('Vælg en samtale')).toBeHidden();

  await rows(page).click();
  await expect(page.getByRole('heading', { name: nameOf(producer) })).toBeFocused();
  await expect(rows(page)).toBeHidden();
  await expect(sendButton(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await link(page, 'Tilbage til samtaler').click();
  await expect(page).toHaveURL(PATH);
  await expect(rows(page)).toBeFocused();
  await expect(page.getByRole('log')).toBeHidden();
});

test('the list waits up to 2 seconds for the current user', async ({ page }) => {
  const { worker, producer } = await conversing();
  await signIn(page, worker);
  const answerUser = await holdBack(page, '**/api/currentuser');
  let asked = false;
  page.on('request', (request) => (asked ||= request.url().includes('/api/conversations?')));
  await page.clock.install();
  await stopClock(page);
  await page.goto(PATH);
  await tickUntilVisible(page.getByRole('heading', { name: 'Beskeder' }));
  await page.clock.runFor(1900);
  expect(asked).toBe(false);
  await page.clock.runFor(100);
  await tickUntilVisible(rows(page));

  answerUser();
  await tickUntilVisible(rows(page).getByText(nameOf(producer), { exact: true }));
});

test("someone who is gone is 'Ukendt bruger', and a thread can be empty or fail", async ({ page }) => {
  const { worker, conversationId } = await conversing();
  await signIn(page, worker);
  const { conversation } = await worker.call('GET /api/conversations/:id', { params: { id: conversationId } });
  const alone = {
    ...conversation,
    participants: conversation.participants.filter(({ userId }) => userId === worker.id),
  };
  await withoutStream(page);
  await page.route(LIST_CALL, (route) => route.fulfill({ json: { success: true, conversations: [alone] } }));
  await dropRequests(page, THREAD_CALL);
  await page.goto(pathOf(conversationId));
  await expect(rows(page)).toContainText('Ukendt bruger');
  await expect(page.getByRole('alert')).toContainText('Der opstod en fejl ved hentning af beskeder');

  await page.route(THREAD_CALL, (route) =>
    route.fulfill({ json: { success: true, conversation: { ...alone, messages: [] } } }),
  );
  await button(page, 'Prøv igen').click();
  await expect(page.getByRole('heading', { name: 'Ukendt bruger' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Ingen beskeder endnu');
});
