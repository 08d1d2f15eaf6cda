import { randomBytes } from 'node:crypto';
import type { Db } from 'mongodb';

const ABSENT = { partialFilterExpression: { absence: { $exists: true } }, name: 'absent' };

/** Gives everyone who was booked by phone a private link. No one is mailed, since none of them has an address. */
export async function makeGuests(db: Db): Promise<void> {
  const guests = db.collection('crew_members');
  for await (const { _id } of guests.find({ token: { $exists: false } }, { projection: { _id: 1 } })) {
    await guests.updateOne({ _id }, { $set: { token: randomBytes(16).toString('base64url') } });
  }
  await guests.createIndexes([
    { key: { productionId: 1, role: 1 }, ...ABSENT },
    { key: { token: 1 }, sparse: true },
    { key: { addressId: 1 }, sparse: true },
    { key: { 'addedBy.userId': 1 }, sparse: true },
    { key: { 'absence.byId': 1 }, sparse: true },
  ]);
  await db.collection('applications').createIndexes([
    { key: { productionId: 1, role: 1, status: 1 }, ...ABSENT },
    { key: { 'absence.byId': 1 }, sparse: true },
  ]);
}
