import { addDays } from '@filmhold/contracts/days';
import { pages } from '@filmhold/contracts/pages';
import { roleLabel } from '@filmhold/contracts/roles';
import ical from 'ical-generator';
import type { StoredApplication } from '../application.ts';
import type { StoredProduction } from '../production.ts';
import type { ViewContext } from './view-context.ts';

/**
 * An iCalendar file with the shoot as an all-day event, so that time zones cannot shift it. Undefined if there are no
 * shoot days.
 */
export function calendarFor(
  { settings, now }: ViewContext,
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
    // iCalendar's end date is exclusive.
    end: new Date(addDays(production.shootEnd ?? first, 1)),
    summary: `${production.title} (${roleLabel(role)})`,
    location: production.location,
    url: settings.PUBLIC_URL + pages.production(production._id),
  };
  return ical({ prodId: { company: 'Filmhold', product: 'Filmhold', language: 'DA' }, events: [shoot] }).toString();
}
