import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const onConversationStarted: EventHandler<Deps, 'conversation.started'> = async (
  deps,
  { data },
  { session },
) => {
  const { applicationId, conversationId } = data;
  await deps.applications.updateOne({ _id: applicationId }, { $set: { conversationId } }, { session });
};
