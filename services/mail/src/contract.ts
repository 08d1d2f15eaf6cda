import { accountMailEvents } from '@filmhold/contracts/auth/events/account-mails';
import { userChangedEvents } from '@filmhold/contracts/auth/events/user-changed';
import { userDeletedEvent } from '@filmhold/contracts/auth/events/user-deleted';
import { mailContract } from '@filmhold/contracts/mail/contract';
import { blocksChangedEvent } from '@filmhold/contracts/messaging/events/blocks-changed';
import { leftUnreadEvent } from '@filmhold/contracts/messaging/events/left-unread';
import { alertEvents } from '@filmhold/contracts/production/events/alerts';
import { applicationEvents } from '@filmhold/contracts/production/events/applications';
import { bookingEvents } from '@filmhold/contracts/production/events/booking';
import { guestErasedEvent } from '@filmhold/contracts/production/events/guest-erased';
import { guestEvents } from '@filmhold/contracts/production/events/guests';
import { noticeEvents } from '@filmhold/contracts/production/events/notices';
import { participantEvents } from '@filmhold/contracts/production/events/participants';
import { productionEvents } from '@filmhold/contracts/production/events/productions';
import { profileEvents } from '@filmhold/contracts/production/events/profiles';
import { reportEvents } from '@filmhold/contracts/production/events/reports';
import { backupOverdueEvent } from '@filmhold/contracts/upload/events/backup-overdue';
import type { ServiceContract } from '@filmhold/service-kit/contract';

export const contract = {
  ...mailContract,
  asks: {},
  consumes: {
    ...accountMailEvents,
    ...userChangedEvents,
    ...userDeletedEvent,
    ...blocksChangedEvent,
    ...leftUnreadEvent,
    ...alertEvents,
    ...applicationEvents,
    ...bookingEvents,
    ...guestErasedEvent,
    ...guestEvents,
    ...noticeEvents,
    ...participantEvents,
    ...productionEvents,
    ...profileEvents,
    ...reportEvents,
    ...backupOverdueEvent,
  },
} satisfies ServiceContract<'mail'>;
