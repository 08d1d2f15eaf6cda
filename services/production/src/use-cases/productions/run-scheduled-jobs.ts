import { refusalFor } from '@filmhold/service-kit/http/handle-errors';
import type { Deps } from '../../deps.ts';
import { declineUnanswered, remindToAnswer } from '../../hiring/index.ts';
import {
  askIfStillOpen,
  changeProduction,
  closeUnconfirmed,
  dueTimes,
  type JobName,
  readProductions,
  type ScheduledJob,
} from '../../postings/index.ts';

const jobs: Record<JobName, ScheduledJob> = {
  // No changes are needed: saving an expired production takes it off the lists.
  expire: () => Promise.resolve({}),
  remindToAnswer,
  declineUnanswered,
  askIfStillOpen,
  closeUnconfirmed,
  // No changes are needed here either, because saving derives the next work day again.
  advanceWorkDay: () => Promise.resolve({}),
  dropExpiredInvitations: ({ now }, _, { invitations }) =>
    Promise.resolve({ invitations: invitations.filter(({ expiresAt }) => expiresAt > now()) }),
};

/** A job commits together with the changes that mark it as done, so it runs once even if replicas race. */
function runDueJobs(deps: Deps, _id: string): Promise<void> {
  return deps.transact(async (transaction) => {
    let production = await readProductions(deps).findOne({ _id }, { session: transaction.session });
    if (!production) return;
    for (const name of Object.keys(dueTimes) as JobName[]) {
      const due = dueTimes[name](production);
      if (!due || due > deps.now()) continue;
      const changes = await jobs[name](deps, transaction, { ...production, revision: production.revision + 1 });
      production = await changeProduction(deps, transaction, production, changes);
    }
  });
}

export async function runScheduledJobs(deps: Deps): Promise<void> {
  const due = await readProductions(deps).distinct('_id', { nextDutyAt: { $lte: deps.now() } });
  for (const productionId of due) {
    // One production that fails must not hold up the others.
    await runDueJobs(deps, productionId).catch((error: unknown) => {
      if (refusalFor(error).status === 503) throw error;
      deps.log.error({ err: error, productionId }, 'a scheduled job failed');
    });
  }
}
