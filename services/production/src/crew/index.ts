// This module owns the crew list and the notices to a crew.
import type { Module } from '../shared/module.ts';
import { postNotice } from './post-notice.ts';
import { confirmNotice, listNotices } from './read-notices.ts';
import { shareContact, showCrew } from './show-crew.ts';
import { downloadCsv, downloadXlsx } from './spreadsheets.ts';

export { findReadableNotice, readNotices } from './notice.ts';
export { eraseFromCrew, exportFromCrew, renameInCrew } from './personal-data.ts';
export { removeCrew } from './remove-crew.ts';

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
} satisfies Module;
