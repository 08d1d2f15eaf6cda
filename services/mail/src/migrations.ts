import type { Migration } from '@filmhold/service-kit/database/migrate';
import { DAY, SECOND } from '@filmhold/service-kit/time';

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
];
