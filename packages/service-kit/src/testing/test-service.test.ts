import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { echoService } from '../../test/echo-service.ts';
import { startTestService } from './test-service.ts';

test('a timer runs only at the start, when it is woken and when the test asks, and each run is waited for', async () => {
  const steps = [];
  async function run() {
    steps.push('began');
    await sleep(50);
    steps.push('ended');
  }
  const service = await startTestService({ ...echoService, timers: { sweep: { everyMs: 1, run } } });
  onTestFinished(service.stop);
  expect(steps.splice(0)).toEqual(['began', 'ended']);

  service.deps.wake('sweep');
  await service.runTimers();
  await sleep(100);
  expect(steps).toEqual(['began', 'ended', 'began', 'ended']);
});
