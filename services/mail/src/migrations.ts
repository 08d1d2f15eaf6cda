import type { Migration } from '@filmhold/service-kit/database/migrate';
import { DAY, SECOND } from '@filmhold/service-kit/time';
import { INHERITED_KEYS } from './sending/inherited-keys.ts';

export const migrations: Migration[] = [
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
];
