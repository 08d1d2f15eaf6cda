import { adminLogOf } from '../admin-log.ts';
import { FENCES, TOMBSTONES } from '../erasure/tombstones.ts';
import { INBOX, PARKED } from '../events/inbox.ts';
import { OUTBOX } from '../events/outbox.ts';
import { FIRST_RESULTS } from '../http/idempotency.ts';
import { DAY, SECOND } from '../time.ts';
import type { Migration } from './migrate.ts';

const days = (count: number): number => (count * DAY) / SECOND;

export const kitMigrations: Migration[] = [
  {
    name: 'kit-1-events-limits-and-idempotency',
    async up(db) {
      await db
        .collection(OUTBOX)
        .createIndexes([
          { key: { sentAt: 1 }, expireAfterSeconds: days(3) },
          { key: { sentAt: 1, _id: 1 } },
          { key: { mentions: 1 } },
        ]);
      // Outlives the outbox, so that replaying one repeats no work.
      await db.collection(INBOX).createIndex({ handledAt: 1 }, { expireAfterSeconds: days(30) });
      await db.createCollection(PARKED);
      await db
        .collection(FIRST_RESULTS)
        .createIndexes([{ key: { createdAt: 1 }, expireAfterSeconds: days(1) }, { key: { mentions: 1 } }]);
      await db.collection('limits').createIndexes([
        { key: { expire: -1 }, expireAfterSeconds: 0 },
        { key: { key: 1 }, unique: true },
      ]);
    },
  },
  {
    name: 'kit-2-erasure',
    async up(db) {
      await db.createCollection(TOMBSTONES);
      await db.createCollection(FENCES);
      await adminLogOf(db).createIndexes([{ key: { adminId: 1 } }, { key: { targetId: 1 } }]);
    },
  },
  { name: 'kit-3-admin-log-by-owner', up: (db) => adminLogOf(db).createIndex({ ownerId: 1 }) },
];
