// This module owns the crew list and the notices to a crew.
import { SECOND } from '@filmhold/service-kit/time';
import { hiresChanged } from '../hiring/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { onNoticeMailsChosen } from './mail-choices.ts';
import { checkNoticesOf } from './notice-checks.ts';
import { postNotice } from './post-notice.ts';
import { confirmNotice, listNotices } from './read-notices.ts';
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
  },
  events: { 'notice-mails.chosen': onNoticeMailsChosen },
  timers: { [SEND_MISSED_NOTICES]: { everyMs: 2 * SECOND, run: sendMissedNotices } },
  hooks: [on(hiresChanged, checkNoticesOf)],
} satisfies Module;
