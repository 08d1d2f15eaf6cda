import { fullName } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { StoredSuspension } from '../model/person.ts';
import { announceToContacts } from '../store/announce-change.ts';
import { upsertPerson } from '../store/people.ts';

/** The name is stored even for a user with no conversation, since a late hire event may carry the old name. */
export const onUserUpdated: EventHandler<Deps, 'user.updated'> = async (deps, { data, subject }, { session }) => {
  const { userId } = data;
  const [name, revision] = [fullName(data), subject.revision];
  if (!(await upsertPerson(deps, session, { userId, name }))) return;
  await deps.people.updateOne({ _id: userId, revision: { $lt: revision } }, { $set: { name, revision } }, { session });
};

async function saveSuspension(deps: Deps, transaction: Transaction, suspension: StoredSuspension): Promise<void> {
  const { session } = transaction;
  const { _id, revision } = suspension;
  const known = await deps.suspensions.findOne({ _id }, { session });
  if ((known && known.revision >= revision) || (await isErased(deps.db, _id, session))) return;
  await deps.suspensions.replaceOne({ _id }, suspension, { session, upsert: true });
  await announceToContacts(deps, transaction, _id);
}

export const onSuspensionChanged: EventHandler<Deps, 'user.suspension-changed'> = (
  deps,
  { data: { userId, suspended }, subject: { revision } },
  transaction,
) => saveSuspension(deps, transaction, { _id: userId, suspended, revision });

export const onSuspensionRestated: EventHandler<Deps, 'user.suspension-restated'> = (
  deps,
  { data: { userId }, subject: { revision } },
  transaction,
) => saveSuspension(deps, transaction, { _id: userId, suspended: true, revision });
