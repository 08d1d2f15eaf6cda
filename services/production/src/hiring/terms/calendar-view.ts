import { addDays } from '@filmhold/contracts/common/days';
import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { HOUR, SECOND } from '@filmhold/service-kit/time';
import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Deps } from '../../deps.ts';
import { placeOf, positionIn, type StoredProduction, workRunsOf } from '../../postings/index.ts';
import type { CalendarRun, StoredApplication } from '../application.ts';

const PRODUCT = { company: 'Filmhold', product: 'Filmhold', language: 'DA' };

/** RFC 5545 demands at least one component, and a time zone is one that no calendar shows. */
const FILLER_TIMEZONE = {
  name: 'Etc/UTC',
  generator: (name: string): string =>
    [
      'BEGIN:VTIMEZONE',
      `TZID:${name}`,
      'BEGIN:STANDARD',
      'DTSTART:19700101T000000',
      'TZOFFSETFROM:+0000',
      'TZOFFSETTO:+0000',
      'END:STANDARD',
      'END:VTIMEZONE',
    ].join('\n'),
};

// The title repeats the status, since some calendars show every event alike.
const looks = {
  confirmed: { status: ICalEventStatus.CONFIRMED, prefix: '' },
  tentative: { status: ICalEventStatus.TENTATIVE, prefix: 'Foreslået: ' },
  cancelled: { status: ICalEventStatus.CANCELLED, prefix: 'Aflyst: ' },
};

/** RFC 5545 allows no control characters in a text, and a title or a place is shown on one line. */
const asCalendarText = (text: string): string => onOneLine(text).replace(/\p{Cc}/gu, ' ');

function runsFor(production: StoredProduction, application: StoredApplication): CalendarRun[] {
  const { calendarRuns = [] } = application;
  if (calendarRuns.length > 0 || application.status !== 'hired') return calendarRuns;
  // A shoot that is too long for a list of days gives terms without days, but its range still gets an event.
  const position = positionIn(production, application.role);
  if (positionDays(production, position).length > 0) return [];
  return workRunsOf(production, position).map((run) => ({ ...run, id: '', status: 'confirmed' }));
}

/** The events last all day, so that time zones cannot shift them. */
export function calendarEvents(
  { settings, now }: Deps,
  production: StoredProduction,
  application: StoredApplication,
): ICalEventData[] {
  const { _id, role, termsRevision = 0 } = application;
  return runsFor(production, application).map(({ id, first, last, status }) => ({
    id: `${_id}${id}@${new URL(settings.PUBLIC_URL).hostname}`,
    sequence: production.revision + termsRevision,
    stamp: now(),
    allDay: true,
    start: new Date(first),
    // iCalendar's end date is exclusive.
    end: new Date(addDays(last, 1)),
    status: looks[status].status,
    summary: asCalendarText(`${looks[status].prefix}${production.title} (${roleLabel(role)})`),
    location: asCalendarText(placeOf(production)),
    url: settings.PUBLIC_URL + pages.production(production._id),
  }));
}

/** Returns nothing if the hire has no days. */
export function calendarFor(...hire: Parameters<typeof calendarEvents>): string | undefined {
  const events = calendarEvents(...hire);
  return events.length > 0 ? ical({ prodId: PRODUCT, events }).toString() : undefined;
}

export function calendarFeed(events: ICalEventData[]): string {
  const timezone = events.length === 0 ? FILLER_TIMEZONE : null;
  return ical({ prodId: PRODUCT, name: 'Mine job på Filmhold', ttl: HOUR / SECOND, events, timezone }).toString();
}
