import { dayOf } from '@filmhold/contracts/common/days';
import type { Deps } from '../deps.ts';
import { nextDueTime } from '../model/due-times.ts';
import { nextDayIn, openRunsOf } from '../model/plan.ts';
import { HAS_OLD_TOKENS, searchTokensOf } from '../model/search-tokens.ts';
import { queuePublicChange } from './public-changes.ts';

const BATCH_SIZE = 50;
const hint = 'old_search_tokens';

/**
 * Replaces the tokens that release 0.1.0 stored, and adds the days that it does not derive. Its replicas write such
 * productions again during a rollout or after a rollback.
 */
export async function renewSearchTokens(deps: Deps): Promise<void> {
  while (await deps.productions.findOne(HAS_OLD_TOKENS, { projection: { _id: 1 }, hint })) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const batch = await deps.productions.find(HAS_OLD_TOKENS, { session, hint, limit: BATCH_SIZE }).toArray();
      if (batch.length === 0) return;
      const updates = batch.map((production) => {
        const openRuns = openRunsOf(production);
        const days = { openRuns, nextWorkDay: nextDayIn(openRuns, dayOf(deps.now())) };
        const nextDutyAt = nextDueTime({ ...production, ...days });
        const $set = { searchTokens: searchTokensOf(production), ...days, nextDutyAt };
        return { updateOne: { filter: { _id: production._id }, update: { $set } } };
      });
      await deps.productions.bulkWrite(updates, { session });
      await queuePublicChange(deps, transaction, { before: batch, after: batch });
    });
  }
}
