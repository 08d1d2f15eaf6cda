import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { ownedBy } from '../model/access.ts';
import { visibility } from '../model/status.ts';
import { notifyManagersOfApplicants } from '../store/notify-managers.ts';
import { changeProduction } from '../store/save-production.ts';

export const onSuspensionChanged: EventHandler<Deps, 'user.suspension-changed'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const { userId, suspended } = event.data;
  const { revision } = event.subject;
  if (await deps.suspensions.findOne({ _id: userId, revision: { $gte: revision } }, { session })) return;
  await deps.suspensions.replaceOne({ _id: userId }, { suspended, revision }, { session, upsert: true });
  for (const production of await deps.productions.find(ownedBy(userId), { session }).toArray()) {
    await changeProduction(deps, transaction, production, visibility(production.unlisted, suspended));
  }
  await notifyManagersOfApplicants(deps, transaction, [userId]);
};
