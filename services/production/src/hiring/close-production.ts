import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { personOf, positionIn, type StoredProduction } from '../model/production.ts';
import { declineWaiting } from '../store/decisions.ts';
import { loadManaged } from '../store/load-production.ts';
import { logExternalChange } from '../store/admin-log.ts';
import { changeProduction, saveProduction } from '../store/save-production.ts';

type DeclineTheRest = 'POST /api/production/:id/decline-waiting';

function declineWaitingAsManager(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { user, body, cause }: { user: Identity; body: Body<DeclineTheRest>; cause: 'closed' | 'decision' },
): Promise<number> {
  const roles = (body.role ? [positionIn(production, body.role)] : production.positions).map(({ role }) => role);
  return declineWaiting(deps, transaction, production, roles, {
    cause,
    decidedBy: personOf(user),
    message: body.message || undefined,
  });
}

export const closeProduction: Route<Deps, 'POST /api/production/:id/close'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const before = await loadManaged(deps, transaction, user, params.id);
    const positions = before.positions.map((position) =>
      position.role === body.role ? { ...position, closed: true } : position,
    );
    const production = await changeProduction(deps, transaction, before, body.role ? { positions } : { closed: true });
    const declined = await declineWaitingAsManager(deps, transaction, production, { user, body, cause: 'closed' });
    await logExternalChange(deps, transaction, user, production, 'closed', body.reason);
    return { declined, message: body.role ? 'Stillingen er lukket.' : 'Produktionen er lukket.' };
  });

export const declineTheRest: Route<Deps, DeclineTheRest> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const before = await loadManaged(deps, transaction, user, params.id);
    // Saved unchanged to get a new revision, which orders these decisions' events after earlier ones.
    const production = await saveProduction(deps, transaction, before, before);
    const declined = await declineWaitingAsManager(deps, transaction, production, { user, body, cause: 'decision' });
    return { declined, message: declined === 1 ? '1 ansøger har fået svar.' : `${declined} ansøgere har fået svar.` };
  });
