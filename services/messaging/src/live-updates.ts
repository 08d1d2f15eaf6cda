import type { LiveUpdates } from '@filmhold/service-kit/events/live-updates';

export const live: LiveUpdates = {
  conversations: {
    'message.sent': ({ conversationId, senderId, recipientIds }) => ({
      userIds: [senderId, ...recipientIds],
      conversationId,
    }),
    // For the reader's other tabs. The other side is not told what has been read.
    'conversation.read': ({ conversationId, userId }) => ({ userIds: [userId], conversationId }),
    'conversation.changed': ({ userIds }) => ({ userIds }),
  },
};
