import type { HiringWeek } from '@filmhold/contracts/calls/usage';
import type { Result } from '@filmhold/service-kit/route';
import { SECOND } from '@filmhold/service-kit/time';
import { recentWeeks, type Week } from '@filmhold/service-kit/usage';
import type { Document } from 'mongodb';
import type { Deps } from '../deps.ts';
import { isAnswered, type StoredApplication } from '../model/application.ts';
import { facetFor } from '../model/facets.ts';

const NOT_BY_OFFER = { madeByOffer: { $exists: false } };

const applicationsTo = (pipeline: Document[], variables = {}): Document => ({
  $lookup: {
    from: 'applications',
    localField: '_id',
    foreignField: 'productionId',
    let: variables,
    pipeline,
    as: 'found',
  },
});

async function secondsToFirstApplicant({ productions }: Deps, { span }: Week): Promise<number | null> {
  const waits = await productions
    .aggregate<{ ms: number }>([
      { $match: { createdAt: span, holdsApplications: true } },
      applicationsTo([{ $match: NOT_BY_OFFER }, { $group: { _id: null, first: { $min: '$createdAt' } } }]),
      { $unwind: '$found' },
      { $project: { ms: { $subtract: ['$found.first', '$createdAt'] } } },
      { $sort: { ms: 1 } },
    ])
    .toArray();
  const [lower, upper] = [waits[(waits.length - 1) >> 1], waits[waits.length >> 1]];
  return lower && upper ? Math.round((lower.ms + upper.ms) / 2 / SECOND) : null;
}

async function countWeek(deps: Deps, week: Week): Promise<HiringWeek> {
  const { monday, span } = week;
  const applications = await deps.applications
    .find({ createdAt: span, ...NOT_BY_OFFER })
    .project<StoredApplication>({ status: 1, unanswered: 1, conversationId: 1 })
    .toArray();
  return {
    monday,
    postings: await deps.productions.countDocuments({ createdAt: span }),
    applications: applications.length,
    offers: await deps.offers.countDocuments({ createdAt: span }),
    hires: await deps.hires.countDocuments({ hiredAt: span }),
    secondsToFirstApplicant: await secondsToFirstApplicant(deps, week),
    answeredShare: applications.length > 0 ? applications.filter(isAnswered).length / applications.length : null,
  };
}

/** In the listed postings. An external one takes no applications here, and is left out. */
async function countOpenPositions({ productions }: Deps, filter: Document, stages: Document[]): Promise<number> {
  const [row] = await productions
    .aggregate<{ count: number }>([
      { $match: { facets: facetFor({}), producerContactInfo: { $exists: false }, ...filter } },
      { $project: { positions: 1 } },
      { $unwind: '$positions' },
      { $match: { 'positions.closed': false, $expr: { $lt: ['$positions.hired', '$positions.count'] } } },
      ...stages,
      { $count: 'count' },
    ])
    .toArray();
  return row?.count ?? 0;
}

/** Counts what is stored now, one query at a time, so that it takes a single connection from the visitors. */
export async function countUsage(deps: Deps): Promise<Result<'GET /api/admin/usage'>> {
  const weeks = [];
  for (const week of recentWeeks(deps.now())) weeks.push(await countWeek(deps, week));
  const forRole = { ...NOT_BY_OFFER, status: { $ne: 'withdrawn' }, $expr: { $eq: ['$role', '$$role'] } };
  const withApplicant = await countOpenPositions(deps, { holdsApplications: true }, [
    applicationsTo([{ $match: forRole }, { $limit: 1 }], { role: '$positions.role' }),
    { $unwind: '$found' },
  ]);
  const openPositions = await countOpenPositions(deps, {}, []);
  return { weeks, openPositions, positionsWithoutApplicant: Math.max(0, openPositions - withApplicant) };
}
