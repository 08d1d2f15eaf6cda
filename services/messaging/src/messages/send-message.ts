import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { conversationNotFound } from '../model/conversation.ts';
import { messageReply } from '../model/message.ts';
import { appendMessage, reasonToRefuseMessage } from '../store/append-message.ts';

export const sendMessage: Route<Deps, 'POST /api/conversations/:id/messages'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const conversation = await deps.conversations.findOne({ _id: params.id }, { session: transaction.session });
    if (!conversation) throw conversationNotFound();
    const refusal = await reasonToRefuseMessage(deps, transaction, conversation, user.id);
    if (refusal) throw refusal;
    const draft = { senderId: user.id, content: body.content };
    return { message: messageReply(await appendMessage(deps, transaction, conversation, draft)) };
  });
