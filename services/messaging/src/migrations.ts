import type { Migration } from '@filmhold/service-kit/database/migrate';
import { TOMBSTONES } from '@filmhold/service-kit/erasure/tombstones';
import type { Deps } from './deps.ts';
import { eraseGreetedName } from './store/erase-greeted-name.ts';
import { publishBlocks } from './store/publish-blocks.ts';

export const migrations: Migration<Deps>[] = [
  {
    name: '1-conversations-and-messages',
    async up(db) {
      await db
        .collection('conversations')
        .createIndexes([
          { key: { applicationId: 1 }, unique: true },
          { key: { 'participants.userId': 1, lastActivity: -1 } },
          { key: { 'participants.userId': 1, 'participants.unread': 1 } },
          { key: { 'participants.remindAt': 1 }, sparse: true },
          { key: { productionId: 1 } },
          { key: { writerIds: 1 } },
        ]);
      await db
        .collection('messages')
        .createIndexes([{ key: { conversationId: 1, sequence: -1 }, unique: true }, { key: { senderId: 1 } }]);
      await db.collection('people').createIndex({ blockedIds: 1 });
      await db.createCollection('teams');
    },
  },
  {
    name: '2-suspensions-and-published-blocks',
    async up(db) {
      await db.createCollection('suspensions');
      await db.collection('people').createIndex({ 'publishedBlocks.blockedIds': 1 }, { sparse: true });
    },
  },
  {
    name: '3-no-erased-text-in-the-inbox-list',
    async up(db) {
      for await (const { _id } of db.collection<{ _id: string }>(TOMBSTONES).find()) {
        const theirs = { writerIds: _id, 'lastMessage.senderId': _id };
        await db.collection('conversations').updateMany(theirs, { $set: { 'lastMessage.content': '' } });
      }
    },
  },
  {
    // Release 0.1.0 stored and lifted blocks without telling the other services.
    name: '4-publish-blocks',
    async up(db, deps) {
      const anyId = { $gt: '' };
      const blockers = { $or: [{ blockedIds: anyId }, { 'publishedBlocks.blockedIds': anyId }] };
      for await (const { _id } of db.collection<{ _id: string }>('people').find(blockers)) {
        await deps.transact((transaction) => publishBlocks(deps, transaction, _id));
      }
    },
  },
  {
    // Release 0.1.0 left an erased applicant's name in the greeting. Only an erasure takes the applicant out.
    name: '5-no-erased-names-in-greetings',
    async up(db, deps) {
      const withoutApplicant = { $expr: { $not: { $in: ['$applicantId', '$participants.userId'] } } };
      for await (const { _id } of db.collection<{ _id: string }>('conversations').find(withoutApplicant)) {
        await deps.transact(({ session }) => eraseGreetedName(deps, session, _id));
      }
    },
  },
];
