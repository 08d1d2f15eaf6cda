import { newId } from '@filmhold/service-kit/database/connect';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { defaultTerms, withGiven } from '../model/hire.ts';
import { changeHiredCount } from '../store/change-hired-count.ts';
import { loadManaged } from '../store/load-production.ts';
import { assertTakesOffers } from '../store/make-offers.ts';
import { notifyManagers } from '../store/notify-managers.ts';

const memberNotFound = (): Refusal => notFound('Personen blev ikke fundet på holdet.');

export const addMember: Route<Deps, 'POST /api/production/:id/crew'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { role, name, contactinfo } = body;
    const before = await loadManaged(deps, transaction, user, params.id);
    assertTakesOffers(before, role);
    const production = await changeHiredCount(deps, transaction, { ...before, holdsApplications: true }, role, 1);
    const terms = withGiven(defaultTerms(production, { role }), body);
    const member = { _id: newId(), productionId: production._id, role, name, contactinfo, terms };
    await deps.members.insertOne(member, { session: transaction.session });
    await notifyManagers(transaction, production);
    return { memberId: member._id };
  });

export const correctMember: Route<Deps, 'PUT /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { session } = transaction;
    const { user, params, body } = incoming;
    const production = await loadManaged(deps, transaction, user, params.id);
    const key = { _id: params.memberId, productionId: production._id };
    const member = await deps.members.findOne(key, { session });
    if (!member) throw memberNotFound();
    const $set = { name: body.name, contactinfo: body.contactinfo, terms: withGiven(member.terms, body) };
    await deps.members.updateOne(key, { $set }, { session });
    await notifyManagers(transaction, production);
    return { message: 'Ændringerne er gemt.' };
  });

export const removeMember: Route<Deps, 'DELETE /api/production/:id/crew/:memberId'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params } = incoming;
    const before = await loadManaged(deps, transaction, user, params.id);
    const key = { _id: params.memberId, productionId: before._id };
    const member = await deps.members.findOneAndDelete(key, { session: transaction.session });
    if (!member) throw memberNotFound();
    await notifyManagers(transaction, await changeHiredCount(deps, transaction, before, member.role, -1));
    return { message: `${member.name} er fjernet fra holdet.` };
  });
