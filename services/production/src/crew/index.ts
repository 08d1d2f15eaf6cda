// This module owns the crew list, the notices to a crew, and what a guest's link shows.
import { SECOND } from '@filmhold/service-kit/time';
import { guestsChanged, hiresChanged } from '../hiring/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { confirmNotice } from './confirm-notice.ts';
import { guestFileAccess, showGuest } from './guest-page.ts';
import { checkNoticesOf, checkNoticesOfGuests } from './notice-checks.ts';
import { onNoticeMailsChosen } from './on-mails-chosen.ts';
import { postNotice } from './post-notice.ts';
import { listNotices } from './read-notices.ts';
import { SEND_MISSED_NOTICES, sendMissedNotices } from './send-missed-notices.ts';
import { shareContact, showCrew } from './show-crew.ts';
import { downloadCsv, downloadXlsx } from './spreadsheets.ts';

export { checkNoticesOf } from './notice-checks.ts';
export { findReadableNotice, readNotices } from './notice.ts';
export { outdateNotices } from './outdate-notices.ts';
export { eraseFromCrew, exportFromCrew, renameInCrew } from './personal-data.ts';
export { removeCrew } from './remove-crew.ts';
export { type Engagement, unconfirmedNotices } from './unconfirmed-notices.ts';

export const crewModule = {
  routes: {
    'GET /api/production/:id/crew': showCrew,
    'GET /api/production/:id/crew.csv': downloadCsv,
    'GET /api/production/:id/crew.xlsx': downloadXlsx,
    'PUT /api/applications/:id/sharing': shareContact,
    'POST /api/production/:id/notices': postNotice,
    'GET /api/production/:id/notices': listNotices,
    'POST /api/notices/:id/seen': confirmNotice,
    'GET /api/guest': showGuest,
  },
  internalRoutes: { 'production/guest-file-access': guestFileAccess },
  events: { 'notice-mails.chosen': onNoticeMailsChosen },
  timers: { [SEND_MISSED_NOTICES]: { everyMs: 2 * SECOND, run: sendMissedNotices } },
  hooks: [on(hiresChanged, checkNoticesOf), on(guestsChanged, checkNoticesOfGuests)],
} satisfies Module;
