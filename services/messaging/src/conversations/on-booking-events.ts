import { roleLabel } from '@filmhold/contracts/production/roles';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { otherSideOf } from '../model/conversation.ts';
import { appendMessage, reasonToRefuseMessage } from '../store/append-message.ts';
import { findOrDraftConversation } from './draft-conversation.ts';

/** A hire opens the conversation, where the two sides agree on the rest. */
export const onApplicationDecided: EventHandler<Deps, 'application.decided'> = async (deps, event, transaction) => {
  const { status, decidedBy, managers = decidedBy && [decidedBy], message, role } = event.data;
  if (status !== 'hired' || !managers) return;
  const hired = { ...event.data, managers, revision: event.subject.revision };
  const conversation = await findOrDraftConversation(deps, transaction, hired);
  if (!conversation) return;

  // If the colleague who hired is no longer a manager, the owner sends the default greeting instead.
  const isStillManager = decidedBy && otherSideOf(conversation, conversation.applicantId).includes(decidedBy.userId);
  const senderId = isStillManager ? decidedBy.userId : conversation.ownerId;
  const content = (isStillManager && message) || `Du er hyret som ${roleLabel(role)}. Velkommen på holdet!`;

  const { session } = transaction;
  // A hire that is undone and made again does not repeat its greeting.
  const duplicate = await deps.messages.findOne({ conversationId: conversation._id, content }, { session });
  if (duplicate || (await reasonToRefuseMessage(deps, transaction, conversation, senderId))) return;
  await appendMessage(deps, transaction, conversation, { senderId, content, isMailed: true });
};

/** Here the worker writes first. */
export const onOfferDiscussed: EventHandler<Deps, 'offer.discussed'> = async (deps, { data, subject }, transaction) => {
  const conversation = await findOrDraftConversation(deps, transaction, { ...data, revision: subject.revision });
  const senderId = data.applicant.userId;
  if (!conversation || (await reasonToRefuseMessage(deps, transaction, conversation, senderId))) return;
  const content = data.message ?? `Tak for tilbuddet som ${roleLabel(data.role)}. Kan vi tale om det?`;
  await appendMessage(deps, transaction, conversation, { senderId, content, isMailed: true });
};
