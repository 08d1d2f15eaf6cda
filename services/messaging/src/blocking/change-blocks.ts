import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { UpdateFilter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredPerson } from '../model/person.ts';
import { announceToContacts } from '../store/announce-change.ts';
import { publishBlocks } from '../store/publish-blocks.ts';

export async function changeBlocks(
  deps: Deps,
  transaction: Transaction,
  userId: string,
  change: UpdateFilter<StoredPerson>,
): Promise<void> {
  await deps.people.updateOne({ _id: userId }, change, { session: transaction.session });
  await publishBlocks(deps, transaction, userId);
  await announceToContacts(deps, transaction, userId);
}
