import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import { announceChange } from '../conversations/announce-change.ts';
import { participantIdsOf } from '../conversations/conversation.ts';
import { saveOrRemove } from '../conversations/save-or-remove.ts';
import type { Deps } from '../deps.ts';
import { meet, type Person } from '../people/person.ts';

/** Who manages a production, as of the highest revision that has been seen. */
export interface StoredTeam {
  /** The production's id. */
  _id: string;
  managerIds: string[];
  revision: number;
  /** Every use writes, so that a conversation cannot start with a team that is just being changed. */
  uses: number;
}

export interface TeamNews {
  productionId: string;
  /** The owner first. */
  managers: Person[];
  revision: number;
}

async function seat(deps: Deps, transaction: Transaction, productionId: string, managerIds: string[]): Promise<void> {
  const { session } = transaction;
  const changedFor: string[] = [];
  for (const conversation of await deps.conversations.find({ productionId }, { session }).toArray()) {
    const { applicantId } = conversation;
    const before = participantIdsOf(conversation);
    const after = [...managerIds.filter((id) => id !== applicantId), ...before.filter((id) => id === applicantId)];
    if (before.join() === after.join()) continue;
    const participants = after.map(
      (userId) => conversation.participants[before.indexOf(userId)] ?? { userId, unread: 0 },
    );
    await saveOrRemove(deps, session, conversation, { participants });
    changedFor.push(...before, ...after);
  }
  await announceChange(transaction, productionId, changedFor);
}

/** Takes in the news unless something newer is known. Resolves to the managers now, without any who are erased. */
export async function updateTeam(deps: Deps, transaction: Transaction, news: TeamNews): Promise<string[]> {
  const { session } = transaction;
  const { productionId: _id, managers, revision } = news;
  const known = await deps.teams.findOneAndUpdate({ _id }, { $inc: { uses: 1 } }, { session, upsert: true });
  const managerIds: string[] = [];
  if (known && known.revision >= revision) {
    for (const id of known.managerIds) if (!(await isErased(deps.db, id, session))) managerIds.push(id);
    return managerIds;
  }
  for (const manager of managers) if (await meet(deps, session, manager)) managerIds.push(manager.userId);
  await deps.teams.updateOne({ _id }, { $set: { managerIds, revision } }, { session });
  if (known?.managerIds.join() !== managerIds.join()) await seat(deps, transaction, _id, managerIds);
  return managerIds;
}

export const onManagersChanged: EventHandler<Deps, 'production.managers-changed'> = async (
  deps,
  { data, subject: { revision } },
  transaction,
) => {
  await updateTeam(deps, transaction, { ...data, revision });
};
