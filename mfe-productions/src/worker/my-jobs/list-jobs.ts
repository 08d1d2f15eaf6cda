import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import type { OwnApplication, RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import { type Run, runsOf, sortedDays } from '@filmhold/contracts/production/day-lists';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { positionDays, shootDaysOf, shootRange } from '@filmhold/contracts/production/shoot';

/** What waits for the user's answer stands among the jobs that are this many days away, unless it is nearer. */
const ANSWER_WITHIN_DAYS = 7;
/** A decline has no date of its own, so its age is counted from when the application was last sent. */
const FRESH_DECLINE_DAYS = 30;
const UNDATED: Day = '9999-12-31';

/** All that the user has to do with one position: an application or a hire, open offers, or both. */
export interface Job {
  key: string;
  productionId: string;
  productionTitle: string;
  position: string;
  positionLabel: string;
  application?: OwnApplication;
  /** The job is shown as this offer. Someone who is hired cannot accept one, so a hire has none. */
  offer?: Offer;
  /** One person can have several open offers for a position, such as one to their account and one to their address. */
  otherOffers: Offer[];
  nextDay?: Day;
  lastDay?: Day;
}

export interface JobList {
  current: Job[];
  over: (Job | RemovedApplication)[];
}

interface Sources {
  applications: OwnApplication[];
  removed: RemovedApplication[];
  /** The newest offer comes first. */
  offers: Offer[];
}

/** A shoot that is too long to list by day gives terms without days, and its range is then the truth. */
function workRunsOf(application: OwnApplication): Run[] {
  const { terms, proposedTerms } = application;
  const days = terms
    ? sortedDays([...terms.days, ...(proposedTerms?.days ?? [])])
    : positionDays(application, { days: application.positionDays });
  const range = shootRange(application);
  const followsRange = days.length === 0 && !application.positionDays && shootDaysOf(application).length === 0;
  return range && followsRange ? [range] : runsOf(days);
}

function datesOf(runs: Run[], today: Day): Pick<Job, 'nextDay' | 'lastDay'> {
  const first = runs.find(({ last }) => last >= today)?.first;
  return { nextDay: first && (first < today ? today : first), lastDay: runs.at(-1)?.last };
}

function mergeByPosition({ applications, offers }: Sources, today: Day): Job[] {
  const jobs = new Map<string, Job>();
  for (const application of applications) {
    const { productionId, productionTitle, position, positionLabel } = application;
    const key = `${productionId}:${position}`;
    const named = { key, productionId, productionTitle, position, positionLabel };
    jobs.set(key, { ...named, application, otherOffers: [], ...datesOf(workRunsOf(application), today) });
  }
  for (const offer of offers.filter(({ status }) => status === 'open')) {
    const { productionId, productionTitle, role, terms } = offer;
    const key = `${productionId}:${role}`;
    const named = { key, productionId, productionTitle, position: role, positionLabel: roleLabel(role) };
    const job: Job = jobs.get(key) ?? { ...named, otherOffers: [] };
    if (job.offer || isHire(job)) job.otherOffers.push(offer);
    else jobs.set(key, { ...job, offer, ...datesOf(runsOf(terms.days), today) });
  }
  return [...jobs.values()];
}

const isHire = ({ application }: Job): boolean => application?.status === 'hired';
const needsAnswer = ({ offer, application }: Job): boolean => Boolean(offer ?? application?.proposedTerms);
const sentOn = ({ updatedAt }: OwnApplication): Day => dayOf(new Date(updatedAt));

function isOver(job: Job, today: Day): boolean {
  const { application, nextDay, lastDay } = job;
  if (!application || needsAnswer(job) || waitingStatuses.includes(application.status)) return false;
  // A hire with no days is never known to be over.
  if (isHire(job)) return lastDay !== undefined && !nextDay;
  if (application.status === 'withdrawn') return true;
  // A hire can be undone long after the application was sent, so the producer's words stay while the days are ahead.
  if (application.decisionMessage && nextDay) return false;
  return sentOn(application) < addDays(today, -FRESH_DECLINE_DAYS);
}

/** Gives a text that sorts by urgency. On one day, a hire comes before an offer, and an offer before an application. */
function orderOf(job: Job, today: Day): string {
  const day = job.nextDay ?? UNDATED;
  if (!job.offer && job.application?.status === 'declined') return `${UNDATED} 3`;
  const answerBy = addDays(today, ANSWER_WITHIN_DAYS);
  if (needsAnswer(job) && answerBy < day) return `${answerBy} 1 ${day}`;
  return `${day} ${isHire(job) ? 0 : job.offer ? 1 : 2}`;
}

function endOf(entry: Job | RemovedApplication): Day {
  if ('removedAt' in entry) return dayOf(new Date(entry.removedAt));
  return (isHire(entry) ? entry.lastDay : entry.application && sentOn(entry.application)) ?? UNDATED;
}

/**
 * Gives one entry for each position. The current ones come by their next day, then those without one, and last the fresh
 * declines. Of those that are over, the latest comes first.
 */
export function listJobs(sources: Sources, today: Day = dayOf(new Date())): JobList {
  const jobs = mergeByPosition(sources, today);
  const current = jobs.filter((job) => !isOver(job, today));
  const over = [...jobs.filter((job) => isOver(job, today)), ...sources.removed];
  return {
    current: current.toSorted((one, other) => orderOf(one, today).localeCompare(orderOf(other, today))),
    over: over.toSorted((one, other) => endOf(other).localeCompare(endOf(one))),
  };
}
