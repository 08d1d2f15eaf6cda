import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { errorText, isRefusal } from './api-error.ts';
import { call } from './api.ts';

const fetched = vi.fn<typeof fetch>();
const answer = (status: number, body: object) => fetched.mockResolvedValueOnce(Response.json(body, { status }));
const keys = () => fetched.mock.calls.map(([, request]) => new Headers(request?.headers).get('Idempotency-Key'));
const send = (content: string) =>
  call('POST /api/conversations/:id/messages', { params: { id: 'a' }, body: { content } }).catch((error) => error);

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
  fetched.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  fetched.mockResolvedValueOnce(new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  expect(errorText(await send('a'), 'refused', 'failed')).toBe('failed');
  expect(errorText(await send('b'), 'refused', 'failed')).toBe('failed');
});

test('a double click has one key, also when the first answer comes between the clicks', async () => {
  await Promise.all([send('dobbelt'), send('dobbelt')]);
  await vi.advanceTimersByTimeAsync(200);
  await send('dobbelt');
  expect(keys()).toEqual(Array(3).fill(expect.any(String)));
  expect(new Set(keys()).size).toBe(1);
});

test('a retry after a lost answer or a 503 keeps the key, however late', async () => {
  fetched.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  answer(503, { success: false });
  for (let attempt = 0; attempt < 3; attempt++) {
    await send('igen');
    await vi.advanceTimersByTimeAsync(60_000);
  }
  expect(new Set(keys()).size).toBe(1);
});

test('other text, and the same text sent again later, get new keys', async () => {
  await Promise.all([send('ok'), send('tak')]);
  await vi.advanceTimersByTimeAsync(1000);
  await send('ok');
  expect(new Set(keys()).size).toBe(3);
});

test('what is made again after another change is no repeat, although its first answer was lost', async () => {
  fetched.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const create = () => call('POST /api/alerts', { body: { frequency: 'daily' } }).catch(() => undefined);
  await create();
  await call('DELETE /api/alerts/:id', { params: { id: 'a' } });
  await create();
  expect(keys()[2]).not.toBe(keys()[0]);
});
