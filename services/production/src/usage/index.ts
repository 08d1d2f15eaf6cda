// This module counts how the site is used, for admins and for the metrics.
import { SECOND } from '@filmhold/service-kit/time';
import type { Module } from '../shared/module.ts';
import { recountUsage, showUsage } from './stored-usage.ts';

export { addUsageMetrics } from './usage-metrics.ts';

export const usageModule = {
  routes: {
    'GET /api/admin/usage': showUsage,
  },
  timers: {
    'count-usage': { everyMs: 10 * SECOND, run: recountUsage },
  },
  backup: { replaceable: () => ({ usage: {} }) },
} satisfies Module;
