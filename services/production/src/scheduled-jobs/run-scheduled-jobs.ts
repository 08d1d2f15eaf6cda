import { refusalFor } from '@filmhold/service-kit/http/handle-errors';
import type { Deps } from '../deps.ts';
import { dueTimes, type JobName } from '../model/due-times.ts';
import { changeProduction } from '../store/save-production.ts';
import { askIfStillOpen, closeUnconfirmed } from './confirmation.ts';
import type { ScheduledJob } from './scheduled-job.ts';
import { declineUnanswered, remindToAnswer } from './waiting-applicants.ts';

const jobs: Record<JobName, ScheduledJob> = {
  // No changes are needed: saving an expired production takes it off the lists.
  expire: () => Promise.resolve({}),
  showExternalPosting: () => Promise.resolve({ hidden: false }),
  remindToAnswer,
  declineUnanswered,
  askIfStillOpen,
  closeUnconfirmed,
  // Saving derives it again.
  advanceWorkDay: () => Promise.resolve({}),
  dropExpiredInvitations: ({ now }, _, { invitations }) =>
    Promise.resolve({ invitations: invitations.filter(({ expiresAt }) => expiresAt > now()) }),
};

/** A job commits together with the changes that mark it as done, so it runs once even if replicas race. */
function runDueJobs(deps: Deps, _id: string): Promise<void> {
  return deps.transact(async (transaction) => {
    let production = await deps.productions.findOne({ _id }, { session: transaction.session });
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
  const due = await deps.productions.distinct('_id', { nextDutyAt: { $lte: deps.now() } });
  for (const productionId of due) {
    // One production that fails must not hold up the others.
    await runDueJobs(deps, productionId).catch((error: unknown) => {
      if (refusalFor(error).status === 503) throw error;
      deps.log.error({ err: error, productionId }, 'a scheduled job failed');
    });
  }
}
