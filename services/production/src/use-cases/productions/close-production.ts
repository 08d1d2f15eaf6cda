import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { declineWaitingAsManager } from '../../hiring/index.ts';
import { changeProduction, loadManaged, lockWhole, logExternalChange } from '../../postings/index.ts';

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
