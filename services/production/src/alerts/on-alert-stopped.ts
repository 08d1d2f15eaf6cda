import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

/** The event may come late, so an alert that was made or resumed after the stop goes on. */
export const onAlertStopped: EventHandler<Deps, 'alert.stopped'> = async ({ alerts }, { data }, { session }) => {
  const { userId, alertIds, stoppedAt } = data;
  const notLater = { $not: { $gt: new Date(stoppedAt) } };
  await alerts.updateMany(
    { userId, ...(alertIds && { _id: { $in: alertIds } }), createdAt: notLater, resumedAt: notLater },
    { $set: { paused: true } },
    { session },
  );
};
