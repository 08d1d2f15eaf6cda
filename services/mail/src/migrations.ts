import type { Migration } from '@filmhold/service-kit/database/migrate';
import { DAY, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from './deps.ts';
import { INHERITED_KEYS } from './sending/inherited-keys.ts';
import { publishNoticeChoice } from './store/publish-notice-choice.ts';

export const migrations: Migration<Deps>[] = [
  {
    name: '1-send-log',
    up: (db) =>
      db
        .collection('send_log')
        .createIndexes([
          { key: { status: 1, dueAt: 1 } },
          { key: { status: 1, queuedAt: 1 } },
          { key: { finishedAt: 1 }, expireAfterSeconds: (30 * DAY) / SECOND },
        ]),
  },
  {
    name: 'inherited-keys',
    up: (db) =>
      db.collection(INHERITED_KEYS).createIndex({ inheritedAt: 1 }, { expireAfterSeconds: (30 * DAY) / SECOND }),
  },
  {
    name: 'hiring-and-choices',
    async up(db) {
      const expiry = { key: { expiresAt: 1 }, expireAfterSeconds: 0 };
      await db.collection('send_log').createIndex({ userId: 1 });
      await db.collection('recipients').createIndex({ admin: 1 });
      await db.collection('subscriptions').createIndexes([{ key: { token: 1 }, unique: true }, { key: { userId: 1 } }]);
      await db.collection('standings').createIndexes([{ key: { userId: 1 } }, expiry]);
      await db
        .collection('gatherings')
        .createIndexes([{ key: { quietUntil: 1 } }, { key: { 'arrivals.applicationId': 1 } }]);
      await db.collection('noticed_productions').createIndexes([{ key: { ownerId: 1 } }, expiry]);
    },
  },
  {
    name: 'blocks-and-withdrawn-invitations',
    async up(db) {
      await db.collection('block_lists').createIndex({ blockedIds: 1 });
      await db.collection('withdrawn_invitations').createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 });
    },
  },
  { name: 'lanes', up: (db) => db.collection('send_log').createIndex({ status: 1, bulk: 1, dueAt: 1 }) },
  { name: 'recipients-by-address', up: (db) => db.collection('recipients').createIndex({ email: 1 }) },
  {
    // Release 0.2.0 let people turn the notices' mails off without telling the production service.
    name: 'publish-notice-choices',
    async up(db, deps) {
      const turnedOff = db
        .collection<{ userId: string }>('subscriptions')
        .find({ choice: 'crewNotices', wanted: false });
      for await (const { userId } of turnedOff) {
        await deps.transact((transaction) => publishNoticeChoice(deps, transaction, userId));
      }
    },
  },
  {
    name: 'guest-subscriptions',
    up: (db) => db.collection('subscriptions').createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 }),
  },
];
