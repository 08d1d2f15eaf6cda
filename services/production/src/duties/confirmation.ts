import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import { loadManaged } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { changeProduction } from '../productions/production-store.ts';
import { about, type StoredProduction, subjectOf } from '../productions/production.ts';
import { isOpen } from '../productions/status.ts';
import type { Duty } from './duty.ts';

const TIME_TO_CONFIRM_MS = 14 * DAY;

export function confirmed(now: Date): Partial<StoredProduction> {
  return { confirmedAt: now, closesUnlessConfirmedAt: undefined };
}

/** Counted from the question, so that downtime never closes a production whose owner was not asked. */
export const askIfOpen: Duty = async ({ now }, { emit }, production) => {
  const closesAt = after(now(), TIME_TO_CONFIRM_MS);
  await emit('production.confirmation-requested', subjectOf(production), {
    ...about(production),
    closesAt: closesAt.toISOString(),
  });
  return { closesUnlessConfirmedAt: closesAt };
};

export const lapse: Duty = async (_, { emit }, production) => {
  await emit('production.lapsed', subjectOf(production), about(production));
  return { closed: true, closesUnlessConfirmedAt: undefined };
};

export const keepOpen: Route<Deps, 'POST /api/production/:id/keep-open'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const production = await loadManaged(deps, transaction, user, params.id);
    if (!isOpen(production, deps.now()))
      throw conflict('production_closed', 'Produktionen er lukket. Du kan genåbne den.');
    await changeProduction(deps, transaction, production, confirmed(deps.now()));
    return { message: 'Tak. Opslaget bliver stående.' };
  });
