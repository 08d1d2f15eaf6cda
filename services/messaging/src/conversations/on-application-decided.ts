import { roleLabel } from '@filmhold/contracts/roles';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { appendMessage, refusalToWrite } from '../messages/append-message.ts';
import { otherSideOf } from './conversation.ts';
import { findOrDraftConversation } from './draft-conversation.ts';

/** A hire opens the conversation, where the two sides agree on the rest. */
export const onApplicationDecided: EventHandler<Deps, 'application.decided'> = async (deps, event, transaction) => {
  const { status, decidedBy, managers = decidedBy && [decidedBy], message, role } = event.data;
  if (status !== 'hired' || !managers) return;
  const hired = { ...event.data, managers, revision: event.subject.revision };
  const conversation = await findOrDraftConversation(deps, transaction, hired);
  if (!conversation) return;

  // The owner stands in for a colleague who has gone since, but not with the colleague's words.
  const stillThere = decidedBy && otherSideOf(conversation, conversation.applicantId).includes(decidedBy.userId);
  const senderId = stillThere ? decidedBy.userId : conversation.ownerId;
  const content = (stillThere && message) || `Du er hyret som ${roleLabel(role)}. Velkommen på holdet!`;

  const { session } = transaction;
  // A hire that is undone and made again says nothing new.
  const said = await deps.messages.findOne({ conversationId: conversation._id, content }, { session });
  if (said || (await refusalToWrite(deps, transaction, conversation, senderId))) return;
  await appendMessage(deps, transaction, conversation, { senderId, content });
};
