import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../../deps.ts';
import { applicationsOf } from '../application.ts';

export const onConversationStarted: EventHandler<Deps, 'conversation.started'> = async (
  deps,
  { data },
  { session },
) => {
  const { applicationId, conversationId } = data;
  await applicationsOf(deps).updateOne({ _id: applicationId }, { $set: { conversationId } }, { session });
};
