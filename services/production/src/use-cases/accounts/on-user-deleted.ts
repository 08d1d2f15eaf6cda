import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { type ErasedUser, eraseFromAccounts } from '../../accounts/index.ts';
import { eraseFromAlerts } from '../../alerts/index.ts';
import { eraseFromColleagues } from '../../colleagues/index.ts';
import { eraseFromCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { eraseFromHiring } from '../../hiring/index.ts';
import { eraseFromModeration } from '../../moderation/index.ts';
import { removeProfile } from '../../people/index.ts';
import { eraseFromSavedPostings } from '../../saved-postings/index.ts';
import { eraseAsProducer } from './erase-producer.ts';

export async function eraseUser(deps: Deps, transaction: Transaction, user: ErasedUser): Promise<void> {
  const { userId } = user;
  await eraseAsProducer(deps, transaction, userId);
  await eraseFromHiring(deps, transaction, user);
  await eraseFromColleagues(deps, transaction, user);
  await eraseFromCrew(deps, transaction, userId);
  await removeProfile(deps, transaction, userId);
  await eraseFromSavedPostings(deps, transaction, userId);
  await eraseFromAlerts(deps, transaction, userId);
  await eraseFromModeration(deps, transaction, user);
  await eraseFromAccounts(deps, transaction, userId);
}

export const onUserDeleted: EventHandler<Deps, 'user.deleted'> = (deps, { data }, transaction) =>
  eraseUser(deps, transaction, data);
