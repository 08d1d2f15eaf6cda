import { expect, test } from 'vitest';
import { listJobs } from './list-jobs.ts';

const TODAY = '2031-01-10';
const [YESTERDAY, TOMORROW, IN_FIVE_DAYS] = ['2031-01-09', '2031-01-11', '2031-01-15'];
const [LATE_JANUARY, FEBRUARY, MARCH] = ['2031-01-28', '2031-02-20', '2031-03-20'];
const LONG_AGO = '2030-11-01T12:00:00Z';

const terms = (days) => ({ days, pay: null });
const production = (title) => ({ productionId: title, productionTitle: title });

function applied(title, days, fields = {}) {
  const shoot = { shootStart: null, shootEnd: null, shootDays: null, positionDays: days };
  const sent = { position: 'fotograf', status: 'received', updatedAt: `${YESTERDAY}T12:00:00Z` };
  return { ...production(title), ...shoot, ...sent, ...fields };
}
const hired = (title, days, fields = {}) => applied(title, null, { status: 'hired', terms: terms(days), ...fields });
const offered = (title, days, fields = {}) => ({
  ...production(title),
  role: 'fotograf',
  status: 'open',
  terms: terms(days),
  ...fields,
});

const list = (applications, offers = [], removed = []) => listJobs({ applications, offers, removed }, TODAY);

function titles(...sources: Parameters<typeof list>) {
  const { current, over } = list(...sources);
  return { current: current.map((job) => job.productionTitle), over: over.map((job) => job.productionTitle) };
}

test('the nearest coming day is first whatever the kind, and undated ones are last', () => {
  const applications = [
    applied('undated application', null),
    hired('undated hire', []),
    hired('begun', [YESTERDAY, FEBRUARY]),
    applied('application', [LATE_JANUARY]),
    hired('today', [YESTERDAY, TODAY]),
  ];
  expect(titles(applications, [offered('offer', [TOMORROW])]).current).toEqual([
    'today',
    'offer',
    'application',
    'begun',
    'undated hire',
    'undated application',
  ]);
});

test('on one day, a hire is before an offer, and an offer before an application', () => {
  const applications = [applied('application', [TOMORROW]), hired('hire', [TOMORROW])];
  expect(titles(applications, [offered('offer', [TOMORROW])]).current).toEqual(['hire', 'offer', 'application']);
});

test("what waits for an answer stands below this week's work, and above all later work", () => {
  const applications = [
    hired('later', [LATE_JANUARY]),
    hired('proposal', [MARCH], { proposedTerms: terms([MARCH]) }),
    hired('this week', [IN_FIVE_DAYS]),
  ];
  const offers = [offered('undated offer', []), offered('offer', [FEBRUARY])];
  expect(titles(applications, offers).current).toEqual(['this week', 'offer', 'proposal', 'undated offer', 'later']);
});

test("an offer and an application for one position are one job, on the offer's days", () => {
  const [talk, offer] = [applied('film', [MARCH]), offered('film', [TOMORROW])];
  const [older, otherRole] = [offered('film', [FEBRUARY]), offered('film', [MARCH], { role: 'klipper' })];
  expect(list([talk], [offer, older, otherRole]).current).toMatchObject([
    { application: talk, offer, otherOffers: [older], nextDay: TOMORROW },
    { offer: otherRole, positionLabel: 'Klipper' },
  ]);
});

test('a hire stays a hire beside an offer, and an offer that has ended is left out', () => {
  const stray = offered('film', [TOMORROW]);
  const ended = [offered('film', [MARCH], { status: 'accepted' }), offered('other', [MARCH], { status: 'expired' })];
  const { current, over } = list([hired('film', [MARCH])], [stray, ...ended]);
  expect([...current, ...over]).toMatchObject([{ otherOffers: [stray], nextDay: MARCH }]);
  expect(current[0]).not.toHaveProperty('offer');
});

test('past hires, drop-outs and deleted postings are over, the latest first', () => {
  const applications = [
    applied('dropped out', [MARCH], { status: 'withdrawn', updatedAt: LONG_AGO }),
    hired('past', [YESTERDAY], { updatedAt: LONG_AGO }),
  ];
  const removed = [{ productionTitle: 'deleted', removedAt: '2031-01-02T12:00:00Z' }];
  expect(titles(applications, [], removed)).toEqual({ current: [], over: ['past', 'deleted', 'dropped out'] });
});

test('nothing is over while either side owes an answer', () => {
  const applications = [
    hired('proposal', [YESTERDAY], { proposedTerms: terms([YESTERDAY]) }),
    applied('undecided', [YESTERDAY], { updatedAt: LONG_AGO }),
    applied('asked again', [MARCH], { status: 'withdrawn' }),
  ];
  expect(titles(applications, [offered('asked again', [MARCH])]).over).toEqual([]);
});

test('a decline ends the list while it is fresh, or has a message about days that are ahead', () => {
  const old = { status: 'declined', updatedAt: LONG_AGO };
  const applications = [
    applied('fresh', [TOMORROW], { status: 'declined' }),
    applied('with words', [MARCH], { ...old, decisionMessage: 'Desværre.' }),
    applied('old', [MARCH], old),
    applied('old words', [YESTERDAY], { ...old, decisionMessage: 'Desværre.' }),
    applied('undated', null),
  ];
  expect(titles(applications)).toEqual({ current: ['undated', 'fresh', 'with words'], over: ['old', 'old words'] });
});

test('a shoot that is too long to list by day counts by its range', () => {
  const applications = [
    hired('tomorrow', [TOMORROW]),
    hired('running', [], { shootStart: '2030-06-01', shootEnd: '2031-06-01' }),
    hired('ended', [], { shootStart: '2030-01-01', shootEnd: YESTERDAY }),
    hired('editor', [], { shootStart: '2030-01-01', shootEnd: YESTERDAY, positionDays: [] }),
  ];
  expect(titles(applications)).toEqual({ current: ['running', 'tomorrow', 'editor'], over: ['ended'] });
});
