import type { Migration } from '@filmhold/service-kit/database/migrate';
import { DAY, SECOND } from '@filmhold/service-kit/time';

export const migrations: Migration[] = [
  {
    name: '1-users-sessions-and-links',
    async up(db) {
      await db
        .collection('users')
        .createIndexes([{ key: { email: 1 }, unique: true }, { key: { verifiedAt: 1, createdAt: 1 } }]);
      await db
        .collection('sessions')
        .createIndexes([{ key: { userId: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: 0 }]);
      // An expired link is kept for 30 days, so that its user is told that it has expired and not that it is wrong.
      await db
        .collection('links')
        .createIndexes([{ key: { userId: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: (30 * DAY) / SECOND }]);
    },
  },
  {
    name: '2-email-keys-and-suspensions',
    up: (db) =>
      db.collection('users').createIndexes([
        { key: { emailKey: 1 }, unique: true, sparse: true },
        { key: { suspended: 1 }, sparse: true },
      ]),
  },
];
