import * as maxCount from '@filmhold/contracts/production/max-count';
import { newId } from '@filmhold/service-kit/database/connect';
import { digest } from '@filmhold/service-kit/digest';
import { conflict, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { facetFor } from '../postings/index.ts';
import { alertReply, alertsOf } from './alert.ts';

const NO_SUCH_ALERT = 'Jobagenten blev ikke fundet.';

export const createAlert: Route<Deps, 'POST /api/alerts'> = (deps, { user, body, commit }) => {
  const { location, q, type, frequency } = body;
  const roles = [...new Set(body.roles)].toSorted();
  const paidOnly = body.paidOnly ?? false;
  const facets = (roles.length > 0 ? roles : [undefined]).map((role) =>
    facetFor({ role, location, type, paid: paidOnly }),
  );
  const key = { userId: user.id, searchKey: digest(...facets, q?.toLowerCase() ?? '') };
  const search = { roles, location: location ?? null, q: q ?? null, type: type ?? null, paidOnly, facets };

  return commit(async ({ session, emit }) => {
    const existing = await alertsOf(deps).find({ userId: user.id }, { session }).toArray();
    const duplicate = existing.find(({ searchKey }) => searchKey === key.searchKey);
    if (!duplicate && existing.length >= maxCount.alerts) {
      throw conflict('too_many_alerts', `Du kan højst have ${maxCount.alerts} jobagenter. Slet en først.`);
    }
    const alertId = duplicate?._id ?? newId();
    const created = { _id: alertId, ...search, createdAt: deps.now() };
    await alertsOf(deps).updateOne(
      key,
      { $set: { frequency, paused: false, resumedAt: deps.now() }, $setOnInsert: created },
      { session, upsert: true },
    );
    await emit('alert.created', { id: alertId, revision: 1 }, { alertId, userId: user.id });
    return { alertId };
  });
};

export const listAlerts: Route<Deps, 'GET /api/alerts'> = async (deps, { user }) => ({
  alerts: (await alertsOf(deps).find({ userId: user.id }).sort({ createdAt: -1 }).toArray()).map(alertReply),
});

export const pauseOrResumeAlert: Route<Deps, 'PUT /api/alerts/:id'> = (deps, { user, params, body, commit }) =>
  commit(async ({ session, emit }) => {
    const { paused } = body;
    const { matchedCount } = await alertsOf(deps).updateOne(
      { _id: params.id, userId: user.id },
      { $set: paused ? { paused } : { paused, resumedAt: deps.now() } },
      { session },
    );
    if (matchedCount === 0) throw notFound(NO_SUCH_ALERT);
    if (paused) return { message: 'Jobagenten er sat på pause.' };
    await emit('alert.created', { id: params.id, revision: 1 }, { alertId: params.id, userId: user.id });
    return { message: 'Jobagenten er startet igen.' };
  });

export const deleteAlert: Route<Deps, 'DELETE /api/alerts/:id'> = async (deps, { user, params }) => {
  const { deletedCount } = await alertsOf(deps).deleteOne({ _id: params.id, userId: user.id });
  if (deletedCount === 0) throw notFound(NO_SUCH_ALERT);
  return { message: 'Jobagenten er slettet.' };
};

/** The event may come late, so an alert that was made or resumed after the stop goes on. */
export const onAlertStopped: EventHandler<Deps, 'alert.stopped'> = async (deps, { data }, { session }) => {
  const { userId, alertIds, stoppedAt } = data;
  const notLater = { $not: { $gt: new Date(stoppedAt) } };
  await alertsOf(deps).updateMany(
    { userId, ...(alertIds && { _id: { $in: alertIds } }), createdAt: notLater, resumedAt: notLater },
    { $set: { paused: true } },
    { session },
  );
};
