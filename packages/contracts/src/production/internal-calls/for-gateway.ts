import type { InternalCalls } from '../../common/internal-call.ts';
import { badgeCount, publicChanges } from '../../common/standard-internal-calls.ts';

export const productionForGateway = {
  'production/unseen-applications': {
    ...badgeCount,
    summary: 'How many applications has this owner not seen?',
    badge: 'productionNotifications',
  },
  'production/waiting-answers': {
    ...badgeCount,
    summary: 'How many offers, proposals and notices wait for this user?',
    badge: 'waitingAnswers',
  },
  'production/waiting-tasks': {
    ...badgeCount,
    summary: 'How many invitations and productions with gaps wait for this user?',
    badge: 'waitingTasks',
  },
  'production/public-changes': publicChanges,
} as const satisfies InternalCalls;
