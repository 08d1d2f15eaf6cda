import { costOf } from '@filmhold/contracts/production/cost';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { applicationNotFound, notifyOfBooking, readHires, setSharesContact } from '../hiring/index.ts';
import { canManage, findProduction, loadProduction, productionNotFound } from '../postings/index.ts';
import { findCrewFor } from './crew-list.ts';

export const showCrew: Route<Deps, 'GET /api/production/:id/crew'> = async (deps, { user, params }) => {
  const production = await findProduction(deps, params.id);
  const crew = production && (await findCrewFor(deps, user, production));
  if (!crew) throw productionNotFound();
  if (!canManage(user, production)) return { crew };
  const cost = costOf(crew);
  if (crew.every(({ days }) => days.length > 0)) return { crew, cost };
  const doneIds = await readHires(deps).distinct('_id', { productionId: production._id, doneAt: { $exists: true } });
  return {
    crew: crew.map((each) =>
      each.userId && each.days.length === 0 ? { ...each, done: doneIds.includes(each._id) } : each,
    ),
    cost,
  };
};

export const shareContact: Route<Deps, 'PUT /api/applications/:id/sharing'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { sharesContact } = body;
    const hire = await setSharesContact(deps, transaction, { _id: params.id, userId: user.id }, sharesContact);
    if (!hire) throw applicationNotFound();
    await notifyOfBooking(transaction, await loadProduction(deps, transaction, hire.productionId), [user.id]);
    return { message: `${sharesContact ? 'Holdet' : 'Kun produktionen'} kan se din kontaktinformation.` };
  });
