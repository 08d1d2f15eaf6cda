// These use cases span several modules, and so lie above them all.
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import type { Module } from '../shared/module.ts';
import { onBlocksChanged, onSuspensionChanged, onUserUpdated } from './accounts/account-changes.ts';
import { FINISH_ERASURES, finishErasures, onUserDeleted } from './accounts/erase-user.ts';
import { personToBlock } from './accounts/person-to-block.ts';
import { personalData } from './accounts/personal-data.ts';
import { filesInUse, pictureAccess, resumeAccess } from './file-access.ts';
import { closeProduction, reopenProduction } from './productions/close-and-reopen.ts';
import { deleteProduction } from './productions/delete-production.ts';
import { editProduction } from './productions/edit-production.ts';
import { publishExternalPosting, publishProduction, publishWithOffers } from './productions/publish-production.ts';
import { removeOldData } from './productions/remove-old-data.ts';
import { runScheduledJobs } from './productions/run-scheduled-jobs.ts';
import { decideReport, removeAsAdmin } from './productions/take-down-production.ts';

export { applySuspension } from './accounts/account-changes.ts';
export { eraseUser } from './accounts/erase-user.ts';

export const useCasesModule = {
  routes: {
    'POST /api/production/add': publishProduction,
    'POST /api/production/add-with-offers': publishWithOffers,
    'POST /api/production/admin-add': publishExternalPosting,
    'PUT /api/production/:id': editProduction,
    'DELETE /api/production/:id': deleteProduction,
    'POST /api/production/:id/remove': removeAsAdmin,
    'POST /api/production/:id/close': closeProduction,
    'POST /api/production/:id/reopen': reopenProduction,
    'POST /api/admin/reports/:id/decision': decideReport,
  },
  internalRoutes: {
    'production/person-to-block': personToBlock,
    'production/resume-access': resumeAccess,
    'production/picture-access': pictureAccess,
    'production/files-in-use': filesInUse,
    'production/personal-data': personalData,
  },
  events: {
    'blocks.changed': onBlocksChanged,
    'user.updated': onUserUpdated,
    'user.suspension-changed': onSuspensionChanged,
    'user.deleted': onUserDeleted,
  },
  timers: {
    // This timer runs often, since it also takes a production off the lists when its deadline day ends.
    'scheduled-jobs': { everyMs: 2 * SECOND, run: runScheduledJobs },
    [FINISH_ERASURES]: { everyMs: 5 * SECOND, run: finishErasures },
    retention: { everyMs: 10 * MINUTE, run: removeOldData },
  },
} satisfies Module;
