import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCallQueue } from './call-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two at a time, of 100 ms each: 20 a second. */
function startQueue() {
  const queue = createCallQueue(2, Date.now);
  const seen = { done: 0, refused: 0, longestWaitMs: 0 };
  function send(hasGone = () => false) {
    const sentAt = Date.now();
    function work() {
      seen.longestWaitMs = Math.max(seen.longestWaitMs, Date.now() - sentAt);
      return new Promise((resolve) => setTimeout(resolve, 100));
    }
    queue(hasGone, work).then(
      () => seen.done++,
      () => seen.refused++,
    );
  }
  async function sendSteadily(perSecond, seconds) {
    for (let sent = 0; sent < perSecond * seconds; sent++) {
      send();
      await vi.advanceTimersByTimeAsync(1000 / perSecond);
    }
  }
  return { seen, send, sendSteadily };
}

test('a burst of ten seconds of work is queued, not refused', async () => {
  const { seen, send, sendSteadily } = startQueue();
  await sendSteadily(5, 3);
  for (let sent = 0; sent < 200; sent++) send();
  await vi.runAllTimersAsync();
  expect(seen).toMatchObject({ done: 215, refused: 0 });
});

test('so is a burst that takes four seconds to arrive', async () => {
  const { seen, sendSteadily } = startQueue();
  await sendSteadily(50, 4);
  await vi.runAllTimersAsync();
  expect(seen).toMatchObject({ done: 200, refused: 0 });
});

test('under lasting overload it works at its full rate, refuses the rest, and is soon idle again', async () => {
  const { seen, sendSteadily } = startQueue();
  await sendSteadily(100, 20);
  Object.assign(seen, { done: 0, refused: 0, longestWaitMs: 0 });
  await sendSteadily(100, 10);
  expect(seen).toMatchObject({ done: 200, refused: 800 });
  expect(seen.longestWaitMs).toBeLessThanOrEqual(3100);
  await vi.advanceTimersByTimeAsync(3300);
  expect(vi.getTimerCount()).toBe(0);
});

test('work whose caller has gone is skipped', async () => {
  const { seen, send } = startQueue();
  let hasGone = false;
  for (let sent = 0; sent < 50; sent++) send(() => hasGone);
  send();
  await vi.advanceTimersByTimeAsync(50);
  hasGone = true;
  await vi.advanceTimersByTimeAsync(200);
  expect(seen).toMatchObject({ done: 3, refused: 48 });
});
