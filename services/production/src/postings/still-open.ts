import { shootRange } from '@filmhold/contracts/production/shoot';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { afterShootTime, confirmationChanges, type ScheduledJob } from './due-times.ts';
import { loadManaged } from './load-production.ts';
import { productionEventData, subjectOf } from './production.ts';
import { changeProduction } from './save-production.ts';
import { isOpen } from './status.ts';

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

export const keepOpen: Route<Deps, 'POST /api/production/:id/keep-open'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const production = await loadManaged(deps, transaction, user, params.id);
    if (!isOpen(production, deps.now()))
      throw conflict('production_closed', 'Produktionen er lukket. Du kan genåbne den.');
    await changeProduction(deps, transaction, production, confirmationChanges(deps.now()));
    return { message: 'Tak. Opslaget bliver stående.' };
  });
