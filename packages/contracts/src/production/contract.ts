import type { Contract } from '../common/contract.ts';
import { adminLogCalls } from './calls/admin-log.ts';
import { alertCalls } from './calls/alerts.ts';
import { applicationCalls } from './calls/applications.ts';
import { crewSheetCalls } from './calls/crew-sheet.ts';
import { takeoverCalls } from './calls/takeover.ts';
import { guestCalls } from './calls/guests.ts';
import { guestEvents } from './events/guests.ts';
import { crewCalls } from './calls/crew.ts';
import { managingCalls } from './calls/managing.ts';
import { offerCalls } from './calls/offers.ts';
import { pageHeadCalls } from './calls/page-heads.ts';
import { peopleCalls } from './calls/people.ts';
import { productionCalls } from './calls/productions.ts';
import { profileReportCalls } from './calls/profile-reports.ts';
import { profileCalls } from './calls/profiles.ts';
import { reportCalls } from './calls/reports.ts';
import { savedPostingCalls } from './calls/saved-postings.ts';
import { termsCalls } from './calls/terms.ts';
import { usageCalls } from './calls/usage.ts';
import { waitingCalls } from './calls/waiting.ts';
import { alertEvents } from './events/alerts.ts';
import { applicationEvents } from './events/applications.ts';
import { bookingEvents } from './events/booking.ts';
import { guestErasedEvent } from './events/guest-erased.ts';
import { liveOnlyEvents } from './events/live-only.ts';
import { noticeEvents } from './events/notices.ts';
import { participantEvents } from './events/participants.ts';
import { pictureHandedOverEvent } from './events/picture-handed-over.ts';
import { productionDeletedEvent } from './events/production-deleted.ts';
import { productionEvents } from './events/productions.ts';
import { profileEvents } from './events/profiles.ts';
import { reportEvents } from './events/reports.ts';
import { productionForAuth } from './internal-calls/for-auth.ts';
import { productionForGateway } from './internal-calls/for-gateway.ts';
import { productionForMessaging } from './internal-calls/for-messaging.ts';
import { productionForUpload } from './internal-calls/for-upload.ts';

export const productionContract = {
  name: 'production',
  calls: {
    ...adminLogCalls,
    ...alertCalls,
    ...applicationCalls,
    ...crewCalls,
    ...crewSheetCalls,
    ...guestCalls,
    ...managingCalls,
    ...offerCalls,
    ...pageHeadCalls,
    ...peopleCalls,
    ...productionCalls,
    ...profileCalls,
    ...profileReportCalls,
    ...reportCalls,
    ...savedPostingCalls,
    ...takeoverCalls,
    ...termsCalls,
    ...usageCalls,
    ...waitingCalls,
  },
  internalCalls: { ...productionForAuth, ...productionForGateway, ...productionForMessaging, ...productionForUpload },
  events: {
    ...alertEvents,
    ...applicationEvents,
    ...bookingEvents,
    ...guestErasedEvent,
    ...guestEvents,
    ...liveOnlyEvents,
    ...noticeEvents,
    ...participantEvents,
    ...pictureHandedOverEvent,
    ...productionDeletedEvent,
    ...productionEvents,
    ...profileEvents,
    ...reportEvents,
  },
} as const satisfies Contract;
