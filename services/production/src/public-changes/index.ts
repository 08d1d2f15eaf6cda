// This module keeps the lists' totals, and the log of changes by which gateways evict cached replies.
import { SECOND } from '@filmhold/service-kit/time';
import type { Module } from '../shared/module.ts';
import { answerPublicChanges } from './change-log.ts';
import { applyPendingChanges } from './pending-changes.ts';

export { countInFacet, type Listed, queuePublicChange } from './pending-changes.ts';

export const publicChangesModule = {
  internalRoutes: {
    'production/public-changes': answerPublicChanges,
  },
  timers: {
    'pending-changes': { everyMs: 2 * SECOND, run: applyPendingChanges },
  },
} satisfies Module;
