import { refusalFor } from '@filmhold/service-kit/http/handle-errors';
import type { Deps } from '../deps.ts';
import { changeProduction } from '../productions/production-store.ts';
import { askIfOpen, lapse } from './confirmation.ts';
import { type DutyName, dueTimes } from './due-times.ts';
import type { Duty } from './duty.ts';
import { answerWaiting, remindOfWaiting } from './waiting-applicants.ts';

const duties: Record<DutyName, Duty> = {
  // Saving it is what takes it off the lists.
  expire: () => Promise.resolve({}),
  remindOfWaiting,
  answerWaiting,
  askIfOpen,
  lapse,
  dropInvitations: ({ now }, _, { invitations }) =>
    Promise.resolve({ invitations: invitations.filter(({ expiresAt }) => expiresAt > now()) }),
};

/** A duty and the mark that it is done commit together, so replicas that race do it once. */
function performDutiesOf(deps: Deps, _id: string): Promise<void> {
  return deps.transact(async (transaction) => {
    let production = await deps.productions.findOne({ _id }, { session: transaction.session });
    if (!production) return;
    for (const name of Object.keys(dueTimes) as DutyName[]) {
      const due = dueTimes[name](production);
      if (!due || due > deps.now()) continue;
      const changes = await duties[name](deps, transaction, { ...production, revision: production.revision + 1 });
      production = await changeProduction(deps, transaction, production, changes);
    }
  });
}

export async function performDuties(deps: Deps): Promise<void> {
  const due = await deps.productions.distinct('_id', { nextDutyAt: { $lte: deps.now() } });
  for (const productionId of due) {
    // One production that fails must not hold up the others.
    await performDutiesOf(deps, productionId).catch((error: unknown) => {
      if (refusalFor(error).status === 503) throw error;
      deps.log.error({ err: error, productionId }, 'a timed duty failed');
    });
  }
}
