import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredConversation } from './conversation.ts';

/** Changes who takes part. A conversation with no one left goes. */
export async function saveOrRemove(
  { conversations, messages }: Deps,
  session: ClientSession,
  { _id }: StoredConversation,
  changes: Partial<StoredConversation> & Pick<StoredConversation, 'participants'>,
): Promise<void> {
  if (changes.participants.length > 0) {
    await conversations.updateOne({ _id }, { $set: changes }, { session });
    return;
  }
  await conversations.deleteOne({ _id }, { session });
  await messages.deleteMany({ conversationId: _id }, { session });
}
