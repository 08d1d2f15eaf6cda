import { id } from '@filmhold/contracts/fields';
import { fullName } from '@filmhold/contracts/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { appendMessage } from '../messages/append-message.ts';

export const startConversation: Route<Deps, 'POST /api/conversations/create'> = async (
  deps,
  { user, body, commit },
) => {
  const { applicationId } = body;
  const { application } = id.safeParse(applicationId).success
    ? await deps.ask('production/applicant', { applicationId, userId: user.id })
    : { application: null };
  if (!application) throw notFound('Ansøgningen blev ikke fundet.');
  const { applicant, productionId, productionTitle, role } = application;

  return commit(async (transaction) => {
    const { session, emit } = transaction;
    const existing = await deps.conversations.findOne({ applicationId }, { session });
    if (existing)
      return { conversationId: existing._id, conversationExists: true, message: 'Samtalen findes allerede.' };

    const conversationId = newId();
    const participants = [{ userId: user.id, name: fullName(user) }, applicant];
    const lastMessage = { senderId: user.id, content: body.initialMessage };
    await deps.conversations.insertOne(
      {
        _id: conversationId,
        applicationId,
        productionId,
        productionTitle,
        role,
        participants: participants.map((participant) => ({ ...participant, unread: 0 })),
        lastMessage,
        lastActivity: deps.now(),
        messageCount: 0,
      },
      { session },
    );
    const participantIds = participants.map(({ userId }) => userId);
    const started = { conversationId, applicationId, productionId, participantIds };
    await emit('conversation.started', { id: conversationId, revision: 0 }, started);
    await appendMessage(deps, transaction, { conversationId, ...lastMessage });
    return { conversationId, conversationExists: false, message: 'Samtalen er startet.' };
  });
};
