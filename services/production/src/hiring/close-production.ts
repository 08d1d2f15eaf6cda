import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { personOf, positionIn, type StoredProduction } from '../model/production.ts';
import { logExternalChange } from '../store/admin-log.ts';
import { declineWaiting, findWaiting } from '../store/decisions.ts';
import { loadManaged } from '../store/load-production.ts';
import { lockWhole } from '../store/production-lock.ts';
import { changeProduction, saveProduction } from '../store/save-production.ts';

type DeclineTheRest = 'POST /api/production/:id/decline-waiting';

async function declineWaitingAsManager(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { user, body, cause }: { user: Identity; body: Body<DeclineTheRest>; cause: 'closed' | 'decision' },
): Promise<number> {
  const roles = (body.role ? [positionIn(production, body.role)] : production.positions).map(({ role }) => role);
  const { expectedStatuses } = body;
  if (expectedStatuses) {
    const waiting = await findWaiting(deps, transaction, production, roles);
    if (waiting.some(({ _id, status }) => expectedStatuses[_id] !== status)) {
      throw conflict('status_changed', 'Listen over dem, der venter, er ændret imens. Intet er ændret.');
    }
  }
  return declineWaiting(deps, transaction, production, roles, {
    cause,
    decidedBy: personOf(user),
    message: body.message || undefined,
  });
}

export const closeProduction: Route<Deps, 'POST /api/production/:id/close'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const before = await loadManaged(deps, transaction, user, params.id);
    await lockWhole(deps, transaction, before._id);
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
