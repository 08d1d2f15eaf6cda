import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { alertsOf } from './alert.ts';

/** The event may come late, so an alert that was made or resumed after the stop goes on. */
export const onAlertStopped: EventHandler<Deps, 'alert.stopped'> = async (deps, { data }, { session }) => {
  const { userId, alertIds, stoppedAt } = data;
  const notLater = { $not: { $gt: new Date(stoppedAt) } };
  await alertsOf(deps).updateMany(
    { userId, ...(alertIds && { _id: { $in: alertIds } }), createdAt: notLater, resumedAt: notLater },
    { $set: { paused: true } },
    { session },
  );
};
