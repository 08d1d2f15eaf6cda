import { addDays } from '@filmhold/contracts/days';
import { pages } from '@filmhold/contracts/pages';
import { roleLabel } from '@filmhold/contracts/roles';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import ical from 'ical-generator';
import { applicationNotFound, type StoredApplication } from '../applications/application.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../productions/production.ts';

/** The shoot as whole days, which no calendar shifts by a time zone. Undefined without shoot days. */
export function calendarFor(
  { settings, now }: Deps,
  production: StoredProduction,
  { _id, role }: StoredApplication,
): string | undefined {
  const first = production.shootStart ?? production.shootEnd;
  if (!first) return undefined;
  const shoot = {
    id: `${_id}@${new URL(settings.PUBLIC_URL).hostname}`,
    sequence: production.revision,
    stamp: now(),
    allDay: true,
    start: new Date(first),
    // The end is the first day that is not part of it.
    end: new Date(addDays(production.shootEnd ?? first, 1)),
    summary: `${production.title} (${roleLabel(role)})`,
    location: production.location,
    url: settings.PUBLIC_URL + pages.production(production._id),
  };
  return ical({ prodId: { company: 'Filmhold', product: 'Filmhold', language: 'DA' }, events: [shoot] }).toString();
}

export const downloadCalendar: Route<Deps, 'GET /api/applications/:id/calendar.ics'> = async (
  deps,
  { user, params, response },
) => {
  const hire = await deps.applications.findOne({ _id: params.id, userId: user.id, status: 'hired' });
  const production = hire && (await deps.productions.findOne({ _id: hire.productionId }));
  if (!production) throw applicationNotFound();
  const calendar = calendarFor(deps, production, hire);
  if (!calendar) throw notFound('Produktionen har ingen optagedage endnu.');
  response.attachment('optagelser.ics').send(calendar);
};
