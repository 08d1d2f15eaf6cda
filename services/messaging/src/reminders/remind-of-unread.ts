import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { blockSeenBy, isBlockBetween } from '../model/block.ts';
import { counterpartOf, everyoneIn, onOtherSide, type StoredConversation } from '../model/conversation.ts';
import { type People, personIn } from '../model/person.ts';
import { loadPeople } from '../store/people.ts';

/** The last one to write counts even if they have left the production since. */
function isWelcome(conversation: StoredConversation, readerId: string, people: People): boolean {
  const writerId = conversation.writerIds.find((id) => onOtherSide(conversation, readerId, id)) ?? '';
  if (people.get(readerId)?.suspended || people.get(writerId)?.suspended) return false;
  return !blockSeenBy(readerId, conversation, people) && !isBlockBetween(people, readerId, writerId);
}

async function remind(deps: Deps, { session, emit }: Transaction, conversationId: string): Promise<void> {
  const now = deps.now();
  const conversation = await deps.conversations.findOneAndUpdate(
    { _id: conversationId },
    { $unset: { 'participants.$[due].remindAt': true } },
    { session, arrayFilters: [{ 'due.remindAt': { $lte: now } }] },
  );
  if (!conversation) return;
  const people = await loadPeople(deps, everyoneIn(conversation), session);
  const { productionTitle, messageCount: revision } = conversation;
  for (const { userId, remindAt } of conversation.participants) {
    if (!remindAt || remindAt > now || !isWelcome(conversation, userId, people)) continue;
    const sender = personIn(people, counterpartOf(conversation, userId));
    const leftUnread = { conversationId, userId, sender, productionTitle };
    await emit('conversation.left-unread', { id: conversationId, revision }, leftUnread);
    await deps.conversations.updateOne(
      { _id: conversationId, 'participants.userId': userId },
      { $set: { 'participants.$.reminded': true } },
      { session },
    );
  }
}

export async function remindOfUnread(deps: Deps): Promise<void> {
  for (const id of await deps.conversations.distinct('_id', { 'participants.remindAt': { $lte: deps.now() } })) {
    await deps.transact((transaction) => remind(deps, transaction, id));
  }
}
