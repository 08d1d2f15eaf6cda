import type { Migration } from '@filmhold/service-kit/database/migrate';

export const migrations: Migration[] = [
  {
    name: '1-productions-and-applications',
    async up(db) {
      await db
        .collection('productions')
        .createIndexes([
          { key: { createdAt: -1, _id: -1 } },
          { key: { 'positions.role': 1, createdAt: -1, _id: -1 } },
          { key: { ownerId: 1 } },
          { key: { featuredAt: -1 }, sparse: true },
          { key: { imageId: 1 }, sparse: true },
          { key: { originalLinkKey: 1 }, sparse: true },
        ]);
      await db
        .collection('applications')
        .createIndexes([
          { key: { productionId: 1, userId: 1, role: 1 }, unique: true },
          { key: { unseenBy: 1 } },
          { key: { 'resumeFile.id': 1 }, sparse: true },
        ]);
    },
  },
];
