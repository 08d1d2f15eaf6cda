import type { Route } from '@filmhold/service-kit/route';
import { conversationNotFound } from '../conversations/conversation.ts';
import type { Deps } from '../deps.ts';
import { appendMessage, refusalToWrite } from './append-message.ts';
import { messageReply } from './message.ts';

export const sendMessage: Route<Deps, 'POST /api/conversations/:id/messages'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const conversation = await deps.conversations.findOne({ _id: params.id }, { session: transaction.session });
    if (!conversation) throw conversationNotFound();
    const refusal = await refusalToWrite(deps, transaction, conversation, user.id);
    if (refusal) throw refusal;
    const draft = { senderId: user.id, content: body.content };
    return { message: messageReply(await appendMessage(deps, transaction, conversation, draft)) };
  });
