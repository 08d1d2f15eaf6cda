import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { errorText, isRefusal, isUnanswered } from './api-error.ts';
import { call } from './api.ts';

const fetched = vi.fn<typeof fetch>();
const answer = (status: number, body: object) => fetched.mockResolvedValueOnce(Response.json(body, { status }));
const keys = () => fetched.mock.calls.map(([, request]) => new Headers(request?.headers).get('Idempotency-Key'));

/** Resolves to the reply or the error, once the pause before a second try has passed. */
async function settle(request: Promise<unknown>) {
  const outcome = request.catch((error) => error);
  await vi.advanceTimersByTimeAsync(500);
  return outcome;
}
const send = (content: string) =>
  settle(call('POST /api/conversations/:id/messages', { params: { id: 'a' }, body: { content } }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', fetched);
  fetched.mockReset().mockImplementation(async () => Response.json({ success: true }));
});

afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a read has its parameters in the URL, and no key', async () => {
  await call('GET /api/conversations/:id', { params: { id: 'a/b' }, query: { peek: 'true' } });
  expect(fetched.mock.calls[0]![0]).toBe('/api/conversations/a%2Fb?peek=true');
  expect(keys()).toEqual([null]);
});

test("a refusal keeps the server's code, message and fields", async () => {
  answer(400, { success: false, code: 'invalid', message: 'For lang.', fields: { content: 'For lang.' } });
  const error = await send('hej');
  expect(isRefusal(error, 400)).toBe(true);
  expect(isRefusal(error, 404)).toBe(false);
  expect(error).toMatchObject({ code: 'invalid', fields: { content: 'For lang.' }, expired: false });
  expect(errorText(error, 'refused', 'failed')).toBe('For lang.');
});

test('an unsuccessful answer without a message is a refusal, also with status 200', async () => {
  answer(200, { success: false });
  expect(errorText(await send('hej'), 'refused', 'failed')).toBe('refused');
});

test("a lost connection and a proxy's error page are request errors", async () => {
  fetched.mockRejectedValue(new TypeError('Failed to fetch'));
  expect(errorText(await send('a'), 'refused', 'failed')).toBe('failed');
  fetched.mockImplementation(async () => new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  expect(errorText(await send('b'), 'refused', 'failed')).toBe('failed');
});

test('a write is sent once more after a 503, but not after a timeout or a refusal', async () => {
  answer(503, { success: false });
  expect(await send('503')).toEqual({ success: true });
  expect(keys()).toEqual([expect.any(String), keys()[0]]);
  fetched.mockRejectedValueOnce(new DOMException('Too slow', 'TimeoutError'));
  await send('langsom');
  answer(409, { success: false });
  await send('afvist');
  expect(fetched).toHaveBeenCalledTimes(4);
});

test.each([401, 429])('a %i for the second try leaves the outcome of the first unknown', async (status) => {
  fetched.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  answer(status, { success: false });
  expect(isUnanswered(await send(`ukendt ${status}`))).toBe(true);
});

test('other text, and the same text sent again later, get new keys', async () => {
  await Promise.all([send('ok'), send('tak')]);
  await vi.advanceTimersByTimeAsync(1000);
  await send('ok');
  expect(new Set(keys()).size).toBe(3);
});

test('an unanswered write keeps its key through another of its kind, but not through one that may undo it', async () => {
  const create = (role: string) => settle(call('POST /api/alerts', { body: { role, frequency: 'daily' } }));
  async function createUnanswered() {
    fetched.mockRejectedValueOnce(new TypeError('Lost')).mockRejectedValueOnce(new TypeError('Lost'));
    await create('dit');
    return keys().at(-1);
  }
  const first = await createUnanswered();
  await create('grip');
  expect(await createUnanswered()).toBe(first);
  await call('DELETE /api/alerts/:id', { params: { id: 'a' } });
  expect(await createUnanswered()).not.toBe(first);
});
