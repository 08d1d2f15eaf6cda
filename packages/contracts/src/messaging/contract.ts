import type { Contract } from '../common/contract.ts';
import { blockCalls } from './calls/blocks.ts';
import { conversationCalls } from './calls/conversations.ts';
import { blocksChangedEvent } from './events/blocks-changed.ts';
import { conversationStartedEvent } from './events/conversation-started.ts';
import { leftUnreadEvent } from './events/left-unread.ts';
import { liveOnlyEvents } from './events/live-only.ts';
import { messagingForAuth } from './internal-calls/for-auth.ts';
import { messagingForGateway } from './internal-calls/for-gateway.ts';

export const messagingContract = {
  name: 'messaging',
  calls: { ...blockCalls, ...conversationCalls },
  internalCalls: { ...messagingForAuth, ...messagingForGateway },
  events: { ...blocksChangedEvent, ...conversationStartedEvent, ...leftUnreadEvent, ...liveOnlyEvents },
} as const satisfies Contract;
