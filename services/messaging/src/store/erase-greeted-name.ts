import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { withoutGreetedName } from '../model/greeting.ts';

/** `knownName` is the erased applicant's name, for a message that does not say whom it greeted. */
export async function eraseGreetedName(
  { conversations, messages }: Deps,
  session: ClientSession,
  conversationId: string,
  knownName?: string,
): Promise<void> {
  const first = await messages.findOne({ conversationId, sequence: 1 }, { session });
  if (!first) return;
  const content = withoutGreetedName(first.content, first.greetedName ?? knownName);
  await messages.updateOne({ _id: first._id }, { $set: { content }, $unset: { greetedName: true } }, { session });
  await conversations.updateOne(
    { _id: conversationId, messageCount: 1 },
    { $set: { 'lastMessage.content': content } },
    { session },
  );
}
