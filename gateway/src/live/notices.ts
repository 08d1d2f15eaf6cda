import type { EventData, EventType } from '@filmhold/contracts/events';
import type { LiveChange } from '@filmhold/contracts/live';

export interface Notice {
  userIds: string[];
  change: LiveChange;
}

function conversations(userIds: string[], conversationId?: string): Notice {
  return { userIds, change: { changed: 'conversations', conversationId } };
}

function toManagers({ managerIds, productionId }: { managerIds: string[]; productionId: string }): Notice {
  return { userIds: managerIds, change: { changed: 'own-productions', productionId } };
}

function toBothSides(data: EventData<'application.submitted'>): Notice[] {
  const { applicant, productionId } = data;
  return [toManagers(data), { userIds: [applicant.userId], change: { changed: 'own-applications', productionId } }];
}

/** Who hears of each event. They get ids alone, and refetch with their own rights. */
export const noticesFor: { [Type in EventType]?: (data: EventData<Type>) => Notice[] } = {
  'message.sent': (data) => [conversations([data.senderId, ...data.recipientIds], data.conversationId)],
  'conversation.read': (data) => [conversations([data.userId], data.conversationId)],
  'conversation.changed': (data) => [conversations(data.userIds)],
  'application.submitted': toBothSides,
  'application.decided': toBothSides,
  'application.withdrawn': toBothSides,
  // Even a bare notice would tell the applicant that they have been shortlisted.
  'application.revised': (data) => [toManagers(data)],
  'production.managers-changed': ({ productionId, managers, removedIds = [] }) => [
    toManagers({ productionId, managerIds: [...managers.map(({ userId }) => userId), ...removedIds] }),
  ],
};
