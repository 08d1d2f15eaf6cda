import { accessRevokedEvent } from '@filmhold/contracts/auth/events/access-revoked';
import { userChangedEvents } from '@filmhold/contracts/auth/events/user-changed';
import { userDeletedEvent } from '@filmhold/contracts/auth/events/user-deleted';
import { authForProduction } from '@filmhold/contracts/auth/internal-calls/for-production';
import { alertStoppedEvent } from '@filmhold/contracts/mail/events/alert-stopped';
import { noticeMailsChosenEvent } from '@filmhold/contracts/mail/events/notice-mails-chosen';
import { blocksChangedEvent } from '@filmhold/contracts/messaging/events/blocks-changed';
import { conversationStartedEvent } from '@filmhold/contracts/messaging/events/conversation-started';
import { productionContract } from '@filmhold/contracts/production/contract';
import { uploadForProduction } from '@filmhold/contracts/upload/internal-calls/for-production';
import type { ServiceContract } from '@filmhold/service-kit/contract';

export const contract = {
  ...productionContract,
  asks: { ...authForProduction, ...uploadForProduction },
  consumes: {
    ...accessRevokedEvent,
    ...userChangedEvents,
    ...userDeletedEvent,
    ...alertStoppedEvent,
    ...noticeMailsChosenEvent,
    ...blocksChangedEvent,
    ...conversationStartedEvent,
  },
} satisfies ServiceContract<'production'>;
