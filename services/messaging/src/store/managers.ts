import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Deps } from '../deps.ts';
import { participantIdsOf } from '../model/conversation.ts';
import type { ManagersUpdate } from '../model/managers.ts';
import { announceChange } from './announce-change.ts';
import { upsertPerson } from './people.ts';
import { updateParticipants } from './update-participants.ts';

async function syncParticipants(
  deps: Deps,
  transaction: Transaction,
  productionId: string,
  managerIds: string[],
): Promise<void> {
  const { session } = transaction;
  const affectedIds: string[] = [];
  for (const conversation of await deps.conversations.find({ productionId }, { session }).toArray()) {
    const { applicantId, messageCount: joinedAfter } = conversation;
    const before = participantIdsOf(conversation);
    const after = [...managerIds.filter((id) => id !== applicantId), ...before.filter((id) => id === applicantId)];
    if (before.join() === after.join()) continue;
    const participants = after.map(
      (userId) => conversation.participants[before.indexOf(userId)] ?? { userId, unread: 0, joinedAfter },
    );
    await updateParticipants(deps, session, conversation, { participants });
    affectedIds.push(...before, ...after);
  }
  await announceChange(transaction, productionId, affectedIds);
}

/** Stores the update unless a newer revision is known. Resolves to the current managers, except erased ones. */
export async function updateManagers(deps: Deps, transaction: Transaction, update: ManagersUpdate): Promise<string[]> {
  const { session } = transaction;
  const { productionId: _id, managers, revision } = update;
  const known = await deps.productionManagers.findOneAndUpdate(
    { _id },
    { $inc: { uses: 1 } },
    { session, upsert: true },
  );
  const managerIds: string[] = [];
  if (known && known.revision >= revision) {
    for (const id of known.managerIds) if (!(await isErased(deps.db, id, session))) managerIds.push(id);
    return managerIds;
  }
  for (const manager of managers) if (await upsertPerson(deps, session, manager)) managerIds.push(manager.userId);
  await deps.productionManagers.updateOne({ _id }, { $set: { managerIds, revision } }, { session });
  if (known?.managerIds.join() !== managerIds.join()) await syncParticipants(deps, transaction, _id, managerIds);
  return managerIds;
}
