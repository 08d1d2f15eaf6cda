import { addDays } from '@filmhold/contracts/common/days';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { eventsIn, MON, pay } from './booking.ts';
import { detail, posting, service } from './production.ts';

export const ROLE = 'fotograf';
export const dayAt = (index) => addDays(MON, index);

export const formOf = ({ days, count, amount }) =>
  posting({ shootDays: days, positions: [{ role: ROLE, count, pay: pay(amount) }] });

/** Makes a production with one position, and three workers who each subscribe to their calendar. */
export async function newWorld(plan) {
  const producer = newUser();
  const { productionId: id } = await service.ok('POST /api/production/add', { as: producer, body: formOf(plan) });
  const workers = await Promise.all(
    [newUser(), newUser(), newUser()].map(async (user) => {
      const { url } = await service.ok('POST /api/calendar-link', { as: user });
      return { user, feed: Object.fromEntries(new URL(url).searchParams), offers: [], model: null, hasApplied: false };
    }),
  );
  return { producer, id, params: { id }, plan, workers, story: [] };
}

function daysWith(events, wanted) {
  const days = [];
  for (const {
    status,
    days: [first, end],
  } of events) {
    for (let day = first; status === wanted && day < end; day = addDays(day, 1)) days.push(day);
  }
  return sortedDays(days);
}

async function seenBy({ user, feed }) {
  const [{ applications }, { items }, calendar] = await Promise.all([
    service.ok('GET /api/applications', { as: user }),
    service.ok('GET /api/waiting', { as: user }),
    service.send('GET /api/calendar.ics', { query: feed }).then(async (response) => eventsIn(await response.text())),
  ]);
  return {
    own: applications[0],
    waiting: items.map(({ kind }) => kind).toSorted(),
    confirmed: daysWith(calendar, 'CONFIRMED'),
    tentative: daysWith(calendar, 'TENTATIVE'),
  };
}

/** Reads what each party's pages are told. */
export async function look({ producer, id, params, workers }) {
  const [production, { crew }, { offers }, { items }, ...seen] = await Promise.all([
    detail(id, producer),
    service.ok('GET /api/production/:id/crew', { as: producer, params }),
    service.ok('GET /api/production/:id/offers', { as: producer, params }),
    service.ok('GET /api/waiting', { as: producer }),
    ...workers.map(seenBy),
  ]);
  return { position: production.positions[0], crew, offers, gap: items.find(({ kind }) => kind === 'gap'), seen };
}
