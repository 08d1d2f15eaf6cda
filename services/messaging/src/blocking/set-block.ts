import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { conversationNotFound, counterpartOf, noRecipient, otherSideOf } from '../model/conversation.ts';
import { changeBlocks } from './change-blocks.ts';

export const setBlock: Route<Deps, 'PUT /api/conversations/:id/block'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const conversation = await deps.conversations.findOne(
      { _id: params.id, 'participants.userId': user.id },
      { session },
    );
    if (!conversation) throw conversationNotFound();
    const counterpartId = counterpartOf(conversation, user.id);
    const otherSide = [counterpartId, ...otherSideOf(conversation, user.id)];

    if (body.blocked && (await isErased(deps.db, counterpartId, session))) throw noRecipient();
    const change = body.blocked
      ? { $addToSet: { blockedIds: counterpartId } }
      : { $pullAll: { blockedIds: otherSide } };
    await changeBlocks(deps, transaction, user.id, change);
    return { message: body.blocked ? 'Personen er blokeret.' : 'Blokeringen er ophævet.' };
  });
