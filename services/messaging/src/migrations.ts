import type { Migration } from '@filmhold/service-kit/database/migrate';

export const migrations: Migration[] = [
  {
    name: '1-conversations-and-messages',
    async up(db) {
      await db
        .collection('conversations')
        .createIndexes([
          { key: { applicationId: 1 }, unique: true },
          { key: { 'participants.userId': 1, lastActivity: -1 } },
          { key: { 'participants.userId': 1, 'participants.unread': 1 } },
        ]);
      await db.collection('messages').createIndex({ conversationId: 1, sequence: -1 }, { unique: true });
    },
  },
];
