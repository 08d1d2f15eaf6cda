import { addDays, dayOf } from '@filmhold/contracts/common/days';
import type { Deps } from '../deps.ts';
import { orderFieldFor } from '../model/people/directory.ts';
import { saveProfile } from '../store/save-profile.ts';

const BATCH_SIZE = 500;

export async function refreshStaleProfiles(deps: Deps): Promise<void> {
  const stale = { staleAt: { $lte: deps.now() } };
  for (const _id of await deps.profiles.distinct('_id', stale)) {
    await deps.transact(async (transaction) => {
      const profile = await deps.profiles.findOne({ _id, ...stale }, { session: transaction.session });
      if (profile) await saveProfile(deps, transaction, profile, profile);
    });
  }
}

/** Draws tomorrow's order of the directory. Today's is left alone, so that paging repeats and skips no one. */
export async function drawTomorrowsOrder({ profiles, now }: Deps): Promise<void> {
  for (;;) {
    const tomorrow = addDays(dayOf(now()), 1);
    const undrawn = { orderDrawnFor: { $lt: tomorrow } };
    const batch = await profiles.find(undrawn, { projection: { _id: 1 }, limit: BATCH_SIZE }).toArray();
    if (batch.length === 0) return;
    await profiles.updateMany({ _id: { $in: batch.map(({ _id }) => _id) }, ...undrawn }, [
      { $set: { [orderFieldFor(tomorrow)]: { $rand: {} }, orderDrawnFor: tomorrow } },
    ]);
  }
}
