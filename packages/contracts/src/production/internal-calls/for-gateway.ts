import type { InternalCalls } from '../../common/internal-call.ts';
import { badgeCount, publicChanges } from '../../common/standard-internal-calls.ts';

export const productionForGateway = {
  'production/unseen-applications': {
    ...badgeCount,
    summary: 'How many applications has this owner not seen?',
    badge: 'productionNotifications',
  },
  'production/public-changes': publicChanges,
} as const satisfies InternalCalls;
