import type { HiringWeek } from '@filmhold/contracts/production/calls/usage';
import type { Result } from '@filmhold/service-kit/route';
import { SECOND } from '@filmhold/service-kit/time';
import { recentWeeks, type Week } from '@filmhold/service-kit/usage';
import type { Db, Document } from 'mongodb';
import type { Deps } from '../deps.ts';
import { isAnswered, readApplications, readHires, readOffers, type StoredApplication } from '../hiring/index.ts';
import { facetFor, readProductions } from '../postings/index.ts';
import { readTakeovers } from '../takeover/index.ts';

export type Usage = Result<'GET /api/admin/usage'>;
type Counted = Pick<Deps, 'db'>;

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

/** A posting that began as an external one has waited since its takeover. */
async function secondsToFirstApplicant(deps: Counted, { span }: Week): Promise<number | null> {
  const since = { $ifNull: [{ $first: '$takeover.takenOverAt' }, '$createdAt'] };
  const waits = await readProductions(deps)
    .aggregate<{ ms: number }>([
      { $match: { createdAt: span, holdsApplications: true } },
      applicationsTo([{ $match: NOT_BY_OFFER }, { $group: { _id: null, first: { $min: '$createdAt' } } }]),
      { $unwind: '$found' },
      { $lookup: { from: readTakeovers(deps).collectionName, localField: '_id', foreignField: '_id', as: 'takeover' } },
      { $project: { ms: { $subtract: ['$found.first', since] } } },
      { $sort: { ms: 1 } },
    ])
    .toArray();
  const [lower, upper] = [waits[(waits.length - 1) >> 1], waits[waits.length >> 1]];
  return lower && upper ? Math.round((lower.ms + upper.ms) / 2 / SECOND) : null;
}

async function countWeek(deps: Counted, week: Week): Promise<HiringWeek> {
  const { monday, span } = week;
  const applications = await readApplications(deps)
    .find({ createdAt: span, ...NOT_BY_OFFER })
    .project<StoredApplication>({ status: 1, unanswered: 1, conversationId: 1 })
    .toArray();
  return {
    monday,
    postings: await readProductions(deps).countDocuments({ createdAt: span }),
    applications: applications.length,
    offers: await readOffers(deps).countDocuments({ createdAt: span }),
    hires: await readHires(deps).countDocuments({ hiredAt: span }),
    secondsToFirstApplicant: await secondsToFirstApplicant(deps, week),
    answeredShare: applications.length > 0 ? applications.filter(isAnswered).length / applications.length : null,
  };
}

/** Counts the open positions of listed postings. An external posting takes no applications here, and is left out. */
async function countOpenPositions(deps: Counted, filter: Document, stages: Document[]): Promise<number> {
  const [row] = await readProductions(deps)
    .aggregate<{ count: number }>([
      { $match: { facets: facetFor({}), producerContactInfo: { $exists: false }, ...filter } },
      { $project: { positions: 1 } },
      { $unwind: '$positions' },
      { $match: { 'positions.closed': false, 'positions.unadvertised': { $exists: false } } },
      { $match: { $expr: { $lt: ['$positions.hired', '$positions.count'] } } },
      ...stages,
      { $count: 'count' },
    ])
    .toArray();
  return row?.count ?? 0;
}

/** Counts what is stored now, one query at a time, so that it keeps at most one of the database's cores busy. */
export async function countUsage(db: Db, now: Date): Promise<Usage> {
  const deps = { db };
  const weeks = [];
  for (const week of recentWeeks(now)) weeks.push(await countWeek(deps, week));
  const forRole = { ...NOT_BY_OFFER, status: { $ne: 'withdrawn' }, $expr: { $eq: ['$role', '$$role'] } };
  const withApplicant = await countOpenPositions(deps, { holdsApplications: true }, [
    applicationsTo([{ $match: forRole }, { $limit: 1 }], { role: '$positions.role' }),
    { $unwind: '$found' },
  ]);
  const openPositions = await countOpenPositions(deps, {}, []);
  return {
    countedAt: now.toISOString(),
    weeks,
    openPositions,
    positionsWithoutApplicant: Math.max(0, openPositions - withApplicant),
  };
}
