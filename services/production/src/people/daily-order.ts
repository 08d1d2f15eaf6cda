import { addDays, dayOf } from '@filmhold/contracts/common/days';
import type { Deps } from '../deps.ts';
import { orderFieldFor } from './directory-facets.ts';
import { profilesOf } from './profile.ts';

const BATCH_SIZE = 500;

/** Draws tomorrow's order of the directory. Today's is left alone, so that paging repeats and skips no one. */
export async function drawTomorrowsOrder(deps: Deps): Promise<void> {
  for (;;) {
    const tomorrow = addDays(dayOf(deps.now()), 1);
    const undrawn = { orderDrawnFor: { $lt: tomorrow } };
    const batch = await profilesOf(deps)
      .find(undrawn, { projection: { _id: 1 }, limit: BATCH_SIZE })
      .toArray();
    if (batch.length === 0) return;
    await profilesOf(deps).updateMany({ _id: { $in: batch.map(({ _id }) => _id) }, ...undrawn }, [
      { $set: { [orderFieldFor(tomorrow)]: { $rand: {} }, orderDrawnFor: tomorrow } },
    ]);
  }
}
