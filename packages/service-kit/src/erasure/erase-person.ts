import { addressKey } from '@filmhold/contracts/address-key';
import type { EventData } from '@filmhold/contracts/events';
import type { ClientSession, Db } from 'mongodb';
import { adminLogOf } from '../admin-log.ts';
import { parkedOf } from '../events/inbox.ts';
import { outboxOf } from '../events/outbox.ts';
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

  const aboutThem = { mentions: { $in: email ? [userId, email, addressKey(email)] : [userId] } };
  // The relay removes the address from `user.deleted`, and the rest of it is needed for a replay.
  const events = { ...aboutThem, 'event.type': { $ne: 'user.deleted' } };
  await outboxOf(db).deleteMany({ ...events, sentAt: { $ne: null } }, { session });
  // Others may still need these: a colleague's access, or an applicant's answer.
  await outboxOf(db).updateMany(events, { $set: { eraseWhenSent: true } }, { session });
  await parkedOf(db).deleteMany(aboutThem, { session });
  await db.collection(FIRST_RESULTS).deleteMany(aboutThem, { session });
  await adminLogOf(db).updateMany({ adminId: userId }, { $set: { adminName: ERASED_NAME } }, { session });
  const withoutNames = { $set: { reason: '' }, $unset: { targetName: 1, ownerName: 1 } } as const;
  await adminLogOf(db).updateMany({ $or: [{ targetId: userId }, { ownerId: userId }] }, withoutNames, { session });
}
