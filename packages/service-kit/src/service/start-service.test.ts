import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { echoService, SEND } from '../../test/echo-service.ts';
import { recordProgress } from '../backup/restore.ts';
import { newUser } from '../testing/keys.ts';
import { startTestService } from '../testing/test-service.ts';

test.each(['switching', 'switched'] as const)(
  'timers and events wait while a restore is %s, and go on when it is finished',
  async (progress) => {
    let ticks = 0;
    const timers = { tick: { everyMs: 20, run: async () => ticks++ } };
    const service = await startTestService({ ...echoService, timers }, { ticking: true });
    onTestFinished(service.stop);
    await recordProgress(service.db, '1.1', progress);
    const { message } = await service.ok(SEND, { as: newUser(), params: { id: '1' }, body: { content: 'Hej' } });
    // A turn that began before the restore may still be ending.
    const atMost = ticks + 1;
    await sleep(1000);
    expect(ticks).toBeLessThanOrEqual(atMost);
    expect(await service.broker.relayed()).toEqual([]);

    await recordProgress(service.db, '1.1', 'finished');
    await expect.poll(() => ticks).toBeGreaterThan(atMost);
    await expect.poll(() => service.db.collection('heard').countDocuments({ about: message._id })).toBe(1);
  },
);
