import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { ownedBy } from '../model/access.ts';
import type { Suspension } from '../model/account.ts';
import { visibility } from '../model/status.ts';
import { notifyManagersOfApplicants } from '../store/notify-managers.ts';
import { changeProduction } from '../store/save-production.ts';
import { refreshProfile } from '../store/save-profile.ts';

async function applySuspension(deps: Deps, transaction: Transaction, suspension: Suspension): Promise<void> {
  const { session } = transaction;
  const { _id: userId, suspended } = suspension;
  await deps.suspensions.replaceOne({ _id: userId }, { ...suspension, checked: true }, { session, upsert: true });
  for (const production of await deps.productions.find(ownedBy(userId), { session }).toArray()) {
    await changeProduction(deps, transaction, production, visibility(production.unlisted, suspended));
  }
  await refreshProfile(deps, transaction, userId);
  await notifyManagersOfApplicants(deps, transaction, [userId]);
}

export const onSuspensionChanged: EventHandler<Deps, 'user.suspension-changed'> = async (deps, event, transaction) => {
  const { userId, suspended } = event.data;
  const { revision } = event.subject;
  if (await deps.suspensions.findOne({ _id: userId, revision: { $gte: revision } }, { session: transaction.session }))
    return;
  await applySuspension(deps, transaction, { _id: userId, suspended, revision });
};

/** Release 0.1.0 leaves a suspended user's profile in sight, and shows a restored one's unlisted productions. */
export async function repeatSuspensions(deps: Deps): Promise<void> {
  const unchecked = { checked: { $exists: false } };
  for (const _id of await deps.suspensions.distinct('_id', unchecked)) {
    await deps.transact(async (transaction) => {
      const suspension = await deps.suspensions.findOne({ _id, ...unchecked }, { session: transaction.session });
      if (suspension) await applySuspension(deps, transaction, suspension);
    });
  }
}
