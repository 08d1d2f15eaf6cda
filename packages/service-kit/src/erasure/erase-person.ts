import { addressKey } from '@filmhold/contracts/common/address-key';
import type { EventData } from '@filmhold/contracts/events';
import type { ClientSession, Db } from 'mongodb';
import { adminLogOf } from '../admin-log.ts';
import { parkedOf } from '../events/inbox.ts';
import { eraseFromOutbox } from '../events/outbox.ts';
import { FIRST_RESULTS } from '../http/idempotency.ts';
import { ERASED_NAME, placeTombstone } from './tombstones.ts';

/**
 * Leaves a tombstone, lets the service erase what is its own, and then erases the person from the kit's collections.
 * The kit does this around every `user.deleted` handler.
 */
export async function erasePerson(
  db: Db,
  session: ClientSession,
  { userId, email }: EventData<'user.deleted'>,
  eraseOwnData: () => Promise<void>,
): Promise<void> {
  await placeTombstone(db, userId, session);
  await eraseOwnData();

  const mentions = email ? [userId, email, addressKey(email)] : [userId];
  const aboutThem = { mentions: { $in: mentions } };
  await eraseFromOutbox(db, session, mentions);
  await parkedOf(db).deleteMany(aboutThem, { session });
  await db.collection(FIRST_RESULTS).deleteMany(aboutThem, { session });
  await adminLogOf(db).updateMany({ adminId: userId }, { $set: { adminName: ERASED_NAME } }, { session });
  const withoutNames = { $set: { reason: '' }, $unset: { targetName: 1, ownerName: 1 } } as const;
  await adminLogOf(db).updateMany({ $or: [{ targetId: userId }, { ownerId: userId }] }, withoutNames, { session });
}
