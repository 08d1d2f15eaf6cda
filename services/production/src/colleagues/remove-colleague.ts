import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { colleaguesExcept } from '../model/production.ts';
import { loadManaged, loadOwned } from '../store/load-production.ts';
import { changeProduction } from '../store/save-production.ts';
import { setColleagues } from '../store/set-colleagues.ts';

export const removeColleague: Route<Deps, 'DELETE /api/production/:id/managers/:userId'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    const isLeaving = params.userId === user.id;
    const production = await (isLeaving ? loadManaged : loadOwned)(deps, transaction, user, params.id);

    const invitations = production.invitations.filter(({ id }) => id !== params.userId);
    if (invitations.length < production.invitations.length) {
      await changeProduction(deps, transaction, production, { invitations });
      return { message: 'Invitationen er trukket tilbage.' };
    }

    const colleagues = colleaguesExcept(production, params.userId);
    if (colleagues.length === production.managers.length - 1) throw notFound('Kollegaen blev ikke fundet.');
    await setColleagues(deps, transaction, production, colleagues);
    return { message: isLeaving ? 'Du har forladt produktionen.' : 'Kollegaen har ikke længere adgang.' };
  });
