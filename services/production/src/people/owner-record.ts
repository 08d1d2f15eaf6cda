import type { Route } from '@filmhold/service-kit/route';
import { before } from '@filmhold/service-kit/time';
import { ObjectId } from 'mongodb';
import type { Deps } from '../deps.ts';
import { isAnswered, maySee, readApplications, readHires, type StoredApplication } from '../hiring/index.ts';
import { ANSWER_WITHIN_MS, findProduction, ownedBy, productionNotFound, readProductions } from '../postings/index.ts';
import { findVisibleProfile } from './visible-profile.ts';

const MIN_APPLICATIONS = 5;
/** The share of answered applications is taken from at most this many, to the newest productions. */
const SAMPLE_SIZE = 500;

/** An application that has waited less than two weeks counts neither way, and one that came of an offer needs no answer. */
async function answeredShare(deps: Deps, productionIds: string[]): Promise<number | null> {
  const applications = await readApplications(deps)
    .find({ productionId: { $in: productionIds }, madeByOffer: { $exists: false } })
    .sort({ productionId: -1 })
    .limit(SAMPLE_SIZE)
    .project<StoredApplication>({ status: 1, unanswered: 1, conversationId: 1, createdAt: 1 })
    .toArray();
  const overdue = before(deps.now(), ANSWER_WITHIN_MS);
  const counted = applications.filter((each) => isAnswered(each) || each.unanswered || each.createdAt <= overdue);
  return counted.length < MIN_APPLICATIONS ? null : counted.filter(isAnswered).length / counted.length;
}

/** Unlisted productions are left out, since even their number is the owner's to tell. */
export const showOwnerRecord: Route<Deps, 'GET /api/production/:id/owner-record'> = async (deps, { user, params }) => {
  const production = await findProduction(deps, params.id);
  if (!production || !(await maySee(deps, user, production))) throw productionNotFound();
  if (production.producerContactInfo) return { record: null };
  const [owner] = production.managers;
  const productionIds = await readProductions(deps).distinct('_id', {
    ...ownedBy(owner.userId),
    unlisted: { $exists: false },
  });
  const [hiredIds, share, profile] = await Promise.all([
    readHires(deps).distinct('userId', { productionId: { $in: productionIds } }),
    answeredShare(deps, productionIds),
    findVisibleProfile(deps, user, owner.userId),
  ]);
  return {
    record: {
      // An account's id begins with the time at which it was made.
      memberSince: new ObjectId(owner.userId).getTimestamp().toISOString(),
      productionsPosted: productionIds.length,
      peopleHired: hiredIds.length,
      answeredShare: share,
      owner: profile && owner,
    },
  };
};
