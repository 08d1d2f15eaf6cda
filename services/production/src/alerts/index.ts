// This module owns job alerts, and matches new positions against them.
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { productionSaved } from '../postings/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { announceProductions } from './announce-productions.ts';
import { createAlert, deleteAlert, listAlerts, onAlertStopped, pauseOrResumeAlert } from './manage-alerts.ts';
import { ANNOUNCE, announceNewPositions } from './queue-announcement.ts';
import { sendDailyAlerts } from './send-daily-alerts.ts';

export { forgetMatches } from './alert.ts';
export { eraseFromAlerts, exportFromAlerts } from './personal-data.ts';
export { queueAnnouncement } from './queue-announcement.ts';

export const alertsModule = {
  routes: {
    'POST /api/alerts': createAlert,
    'GET /api/alerts': listAlerts,
    'PUT /api/alerts/:id': pauseOrResumeAlert,
    'DELETE /api/alerts/:id': deleteAlert,
  },
  events: {
    'alert.stopped': onAlertStopped,
  },
  timers: {
    [ANNOUNCE]: { everyMs: 5 * SECOND, run: announceProductions },
    'daily-alerts': { everyMs: MINUTE, run: sendDailyAlerts },
  },
  hooks: [on(productionSaved, announceNewPositions)],
} satisfies Module;
