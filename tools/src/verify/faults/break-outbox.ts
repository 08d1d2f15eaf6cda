import { OUTBOX } from '@filmhold/service-kit/events/outbox';
import type { Run } from './run/run.ts';
import { perform } from './traffic/writes.ts';

/** Loses the events of acknowledged writes, as an outbox outside the transaction could. The audit must then fail. */
export async function breakOutbox(run: Run): Promise<void> {
  const bringBack = run.stack.takeDown(['rabbitmq'], 'SIGSTOP');
  try {
    // The relays send the first round, and wait for the broker to confirm it. So the second stays in the outbox alone.
    for (let round = 0; round < 2; round++) await perform(run, ['sign-up', 'conversation']);
    for (const service of ['auth', 'messaging'] as const) {
      await run.stack.collection(service, OUTBOX).deleteMany({ sentAt: null });
    }
  } finally {
    await bringBack();
  }
}
