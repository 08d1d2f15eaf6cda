import { suspensionRestatedEvent } from '@filmhold/contracts/auth/events/suspension-restated';
import { userChangedEvents } from '@filmhold/contracts/auth/events/user-changed';
import { userDeletedEvent } from '@filmhold/contracts/auth/events/user-deleted';
import { messagingContract } from '@filmhold/contracts/messaging/contract';
import { participantEvents } from '@filmhold/contracts/production/events/participants';
import { productionForMessaging } from '@filmhold/contracts/production/internal-calls/for-messaging';
import type { ServiceContract } from '@filmhold/service-kit/contract';

export const contract = {
  ...messagingContract,
  asks: productionForMessaging,
  consumes: { ...suspensionRestatedEvent, ...userChangedEvents, ...userDeletedEvent, ...participantEvents },
} satisfies ServiceContract<'messaging'>;
