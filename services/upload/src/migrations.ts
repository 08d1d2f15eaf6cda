import type { Migration } from '@filmhold/service-kit/database/migrate';

export const migrations: Migration[] = [
  { name: '1-files', up: (db) => db.collection('files').createIndex({ status: 1, checkAt: 1 }) },
  { name: '2-owners', up: (db) => db.collection('files').createIndex({ ownerId: 1 }) },
];
