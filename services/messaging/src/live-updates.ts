import type { LiveAudiences } from '@filmhold/service-kit/events/live-updates';

export const live: LiveAudiences = {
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
