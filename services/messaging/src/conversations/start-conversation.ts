import { id } from '@filmhold/contracts/common/fields';
import { invalid, notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { appendMessage, reasonToRefuseMessage } from '../store/append-message.ts';
import { findOrDraftConversation } from './draft-conversation.ts';

const applicationNotFound = (): Refusal => notFound('Ansøgningen blev ikke fundet.');

export const startConversation: Route<Deps, 'POST /api/conversations/create'> = async (
  deps,
  { user, body, commit },
) => {
  const { applicationId } = body;
  const { application } = id.safeParse(applicationId).success
    ? await deps.ask('production/applicant', { applicationId, userId: user.id })
    : { application: null };
  if (!application) throw applicationNotFound();
  if (application.applicant.userId === user.id) throw invalid('Du kan ikke skrive til dig selv.');
  const { managers, revision } = application;

  return commit(async (transaction) => {
    const current = { ...application, applicationId, managers, revision };
    const conversation = await findOrDraftConversation(deps, transaction, current);
    if (!conversation) throw applicationNotFound();
    const { _id: conversationId, messageCount } = conversation;
    if (messageCount > 0) return { conversationId, conversationExists: true, message: 'Samtalen findes allerede.' };

    const refusal = await reasonToRefuseMessage(deps, transaction, conversation, user.id);
    if (refusal) throw refusal;
    const [content, { name }] = [body.initialMessage, application.applicant];
    const greetedName = content.includes(name) ? name : undefined;
    await appendMessage(deps, transaction, conversation, { senderId: user.id, content, greetedName });
    return { conversationId, conversationExists: false, message: 'Samtalen er startet.' };
  });
};
