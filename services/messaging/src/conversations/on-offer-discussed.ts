import { roleLabel } from '@filmhold/contracts/production/roles';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { appendMessage, reasonToRefuseMessage } from '../store/append-message.ts';
import { findOrDraftConversation } from './draft-conversation.ts';

/** Here the worker writes first. */
export const onOfferDiscussed: EventHandler<Deps, 'offer.discussed'> = async (deps, { data, subject }, transaction) => {
  const conversation = await findOrDraftConversation(deps, transaction, { ...data, revision: subject.revision });
  const senderId = data.applicant.userId;
  if (!conversation || (await reasonToRefuseMessage(deps, transaction, conversation, senderId))) return;
  const content = data.message ?? `Tak for tilbuddet som ${roleLabel(data.role)}. Kan vi tale om det?`;
  await appendMessage(deps, transaction, conversation, { senderId, content });
};
