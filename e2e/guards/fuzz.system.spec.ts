// Covers: every slice
import { type CallName, calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/common/call';
import { failure } from '@filmhold/contracts/common/failure';
import * as fc from 'fast-check';
import { expect, test } from '../support/test.ts';
import type { Row } from './access/row.ts';
import { table } from './access/table.ts';
import { inputsFor } from './fuzz/inputs.ts';
import { clearAway, everyone, newCast, type Scene, setScene } from './scene.ts';
import { type Input, send } from './send.ts';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 25);

/** No 5xx, and the reply is what the contracts say. Resolves to the number of successes. */
async function fuzz(name: string, { statuses, input }: Row, scene: Scene) {
  const call: Call = calls[name as CallName];
  const who = (['owner', 'applicant', 'admin'] as const).find((one) => statuses[everyone.indexOf(one)] === 200);
  const as = scene.cast[who ?? 'owner'];
  let successes = 0;
  async function holds(given: Input) {
    const { status, text } = await send(as, name, given);
    if (status >= 500) throw new Error(`${name} answered ${status} ${text}`);
    // Node itself refuses a URL above 16 kB, with no body.
    if (status === 431) return;
    if (status >= 400) return void failure.parse(JSON.parse(text));
    successes++;
    const reply = call.reply?.parse(JSON.parse(text)) as { productionId: string };
    // Nothing odd stays in the lists, and the admin is shared with other tests.
    if (/add(?:-with-offers)?$/.test(name))
      await as.call('DELETE /api/production/:id', { params: { id: reply.productionId } });
  }
  const property = fc.asyncProperty(inputsFor(call, (await input?.(scene)) ?? {}), holds);
  // A write changes what the next try meets, so shrinking would mislead.
  await fc.assert(property, { seed, numRuns, endOnFailure: true, includeErrorInReport: true });
  return successes;
}

const takesInput = (name: string, { body, query, upload }: Call) =>
  Boolean(body ?? query ?? upload) || name.includes(':');

for (const [part, rows] of Object.entries(table)) {
  test(`${part}: no input gives a 500`, async () => {
    test.setTimeout(numRuns * 8000);
    let scene: Scene | undefined;
    async function endScene() {
      if (scene) await clearAway([scene.cast.applicant, scene.cast.owner]);
      scene = undefined;
    }
    for (const [name, row] of Object.entries(rows)) {
      if (!takesInput(name, calls[name as CallName])) continue;
      // Each scene has new people, who have not used up their writes of the minute.
      const successes = await fuzz(name, row, (scene ??= await setScene(await newCast())));
      if (row.statuses.includes(200)) expect.soft(successes, `${name} reached its handler`).toBeGreaterThan(0);
      if (!name.startsWith('GET') && name.includes(':')) await endScene();
    }
    await endScene();
  });
}
