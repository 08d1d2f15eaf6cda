// This module owns reports on postings and profiles, and the admins' tools.
import { readAdminLog } from '@filmhold/service-kit/admin-log';
import { isReported } from '../people/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { featureProduction } from './admin-postings.ts';
import { listReports, submitReport } from './posting-reports.ts';
import {
  decideProfileReport,
  hasOpenProfileReport,
  listProfileReports,
  removeProfileAsAdmin,
  reportProfile,
} from './profile-reports.ts';

export {
  eraseFromModeration,
  eraseReportsOnOwner,
  exportFromModeration,
  forgetDecidedReports,
} from './personal-data.ts';
export { DELETED_BY_OWNER, passReportsToOwner, readReports, settleReports } from './report.ts';

export const moderationModule = {
  routes: {
    'PUT /api/production/:id/featured': featureProduction,
    'POST /api/reports': submitReport,
    'GET /api/admin/reports': listReports,
    'POST /api/people/:id/reports': reportProfile,
    'GET /api/admin/profile-reports': listProfileReports,
    'POST /api/admin/profile-reports/:id/decision': decideProfileReport,
    'POST /api/people/:id/remove': removeProfileAsAdmin,
    'GET /api/admin/production-log': readAdminLog,
  },
  hooks: [on(isReported, hasOpenProfileReport)],
} satisfies Module;
