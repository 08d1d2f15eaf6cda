import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredConversation } from '../model/conversation.ts';

/** Saves the new participants and any other changes. Deletes a conversation that has no participants left. */
export async function updateParticipants(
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
