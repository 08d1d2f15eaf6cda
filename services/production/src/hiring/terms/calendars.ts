import { randomBytes } from 'node:crypto';
import { callUrl } from '@filmhold/contracts/common/call-address';
import { digest } from '@filmhold/service-kit/digest';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { EventHandler } from '@filmhold/service-kit/service';
import { isSuspended } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { findProduction } from '../../postings/index.ts';
import { collection } from '../../shared/collection.ts';
import { applicationNotFound, applicationsOf } from '../application.ts';
import { calendarEvents, calendarFeed, calendarFor } from './calendar-view.ts';

export interface CalendarLink {
  /** The user's id. */
  _id: string;
  tokenDigest: string;
  createdAt: Date;
}

export const calendarLinksOf = collection<CalendarLink>('calendar_links');

const FEED_SIZE = 500;

export const downloadCalendar: Route<Deps, 'GET /api/applications/:id/calendar.ics'> = async (
  deps,
  { user, params, response },
) => {
  const hire = await applicationsOf(deps).findOne({ _id: params.id, userId: user.id, status: 'hired' });
  const production = hire && (await findProduction(deps, hire.productionId));
  if (!production) throw applicationNotFound();
  const calendar = calendarFor(deps, production, hire);
  if (!calendar) throw notFound('Du har ingen aftalte dage på produktionen endnu.');
  response.attachment('optagelser.ics').send(calendar);
};

export const makeCalendarLink: Route<Deps, 'POST /api/calendar-link'> = (deps, { user, commit }) =>
  commit(async ({ session }) => {
    const token = randomBytes(24).toString('base64url');
    const link = { tokenDigest: digest(token), createdAt: deps.now() };
    await calendarLinksOf(deps).replaceOne({ _id: user.id }, link, { session, upsert: true });
    return { url: deps.settings.PUBLIC_URL + callUrl('GET /api/calendar.ics', {}, { token }) };
  });

/** A link that was made after the revocation stays, however late the event comes. */
export const endCalendarLinks: EventHandler<Deps, 'user.access-revoked'> = async (deps, event, { session }) => {
  const { userId } = event.data;
  const older = { ...(userId && { _id: userId }), createdAt: { $lte: new Date(event.occurredAt) } };
  await calendarLinksOf(deps).deleteMany(older, { session });
};

export const showCalendarLink: Route<Deps, 'GET /api/calendar-link'> = async (deps, { user }) => ({
  createdAt: (await calendarLinksOf(deps).findOne({ _id: user.id }))?.createdAt.toISOString() ?? null,
});

/** The feed also holds the hires that have ended, as cancelled events. */
export const serveCalendarFeed: Route<Deps, 'GET /api/calendar.ics'> = async (deps, { query, response }) => {
  const userId = (await calendarLinksOf(deps).findOne({ tokenDigest: digest(query.token) }))?._id;
  if (!userId || (await isSuspended(deps, undefined, userId))) throw notFound('Kalenderlinket virker ikke længere.');
  const hires = await applicationsOf(deps)
    .find({ userId, calendarRuns: { $exists: true } })
    .sort({ createdAt: -1 })
    .limit(FEED_SIZE)
    .toArray();
  const events = await Promise.all(
    hires.map(async (hire) => {
      const production = await findProduction(deps, hire.productionId);
      return production ? calendarEvents(deps, production, hire) : [];
    }),
  );
  response.type('text/calendar').send(calendarFeed(events.flat()));
};
