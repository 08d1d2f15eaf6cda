import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { erasePerson } from '@filmhold/service-kit/erasure/erase-person';
import type { StoredUser } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';

export function eraseAccount(
  { db, users, sessions, links }: Deps,
  { session, emit }: Transaction,
  { _id: userId, email, verifiedAt, revision }: StoredUser,
): Promise<void> {
  // Anyone can sign up with an address. What is held under one that was never proven belongs to its real owner.
  const deleted: EventData<'user.deleted'> = { userId, email: verifiedAt ? email : undefined };
  return erasePerson(db, session, { userId, email }, async () => {
    await users.deleteOne({ _id: userId }, { session });
    await sessions.deleteMany({ userId }, { session });
    await links.deleteMany({ userId }, { session });
    await emit('user.deleted', { id: userId, revision: revision + 1 }, deleted);
  });
}
