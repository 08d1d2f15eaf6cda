import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationNotFound } from '../model/application.ts';
import { productionNotFound } from '../model/production.ts';
import { findCrewFor } from '../store/load-crew.ts';
import { loadProduction } from '../store/load-production.ts';
import { notifyOfBooking } from '../store/notify-managers.ts';

export const showCrew: Route<Deps, 'GET /api/production/:id/crew'> = async (deps, { user, params }) => {
  const production = await deps.findProduction(params.id);
  const crew = production && (await findCrewFor(deps, user, production));
  if (!crew) throw productionNotFound();
  if (!canManage(user, production) || crew.every(({ days }) => days.length > 0)) return { crew };
  const doneIds = await deps.hires.distinct('_id', { productionId: production._id, doneAt: { $exists: true } });
  return {
    crew: crew.map((each) =>
      each.userId && each.days.length === 0 ? { ...each, done: doneIds.includes(each._id) } : each,
    ),
  };
};

export const shareContact: Route<Deps, 'PUT /api/applications/:id/sharing'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { sharesContact } = body;
    const hire = await deps.applications.findOneAndUpdate(
      { _id: params.id, userId: user.id, status: 'hired' },
      { $set: { sharesContact } },
      { session: transaction.session },
    );
    if (!hire) throw applicationNotFound();
    await notifyOfBooking(transaction, await loadProduction(deps, transaction, hire.productionId), [user.id]);
    return { message: `${sharesContact ? 'Holdet' : 'Kun produktionen'} kan se din kontaktinformation.` };
  });
