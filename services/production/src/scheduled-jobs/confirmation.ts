import { shootRange } from '@filmhold/contracts/production/shoot';
import { after, DAY } from '@filmhold/service-kit/time';
import { afterShootTime } from '../model/due-times.ts';
import { productionEventData, subjectOf } from '../model/production.ts';
import type { ScheduledJob } from './scheduled-job.ts';

const TIME_TO_CONFIRM_MS = 14 * DAY;

/**
 * Asks the managers whether the production is still open. Their time to answer starts now, so that downtime never
 * closes a production before they have been asked.
 */
export const askIfStillOpen: ScheduledJob = async ({ now }, { emit }, production) => {
  const closesAt = after(now(), TIME_TO_CONFIRM_MS);
  const afterShoot = (afterShootTime(production) ?? closesAt) <= now() || undefined;
  await emit('production.confirmation-requested', subjectOf(production), {
    ...productionEventData(production),
    closesAt: closesAt.toISOString(),
    afterShoot,
  });
  return { closesUnlessConfirmedAt: closesAt, ...(afterShoot && { askedAfterShoot: shootRange(production)?.last }) };
};

export const closeUnconfirmed: ScheduledJob = async (_, { emit }, production) => {
  await emit('production.lapsed', subjectOf(production), productionEventData(production));
  return { closed: true, closesUnlessConfirmedAt: undefined };
};
