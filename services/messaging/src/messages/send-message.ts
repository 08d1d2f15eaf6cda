import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { appendMessage } from './append-message.ts';
import { messageReply } from './message.ts';

export const sendMessage: Route<Deps, 'POST /api/conversations/:id/messages'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const draft = { conversationId: params.id, senderId: user.id, content: body.content };
    return { message: messageReply(await appendMessage(deps, transaction, draft)) };
  });
