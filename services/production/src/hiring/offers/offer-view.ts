import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { IsBlocked } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, placeOf, type StoredProduction } from '../../postings/index.ts';
import { guestsOf } from '../guest.ts';
import { hiresOf } from '../hire-records.ts';
import { currentStatus, type StoredOffer } from '../offer.ts';
import { findContested } from './contested.ts';

export interface OfferContext {
  production: StoredProduction;
  contestedIds: Set<string>;
  /** These of the accepted offers' applications and guests are still on the crew. */
  hiredIds: Set<string>;
  isBlocked: IsBlocked;
  now: Date;
}

/** All of the offers are the production's. */
export async function loadOfferContext(
  deps: Deps,
  production: StoredProduction,
  offers: StoredOffer[],
  isBlocked: IsBlocked,
): Promise<OfferContext> {
  const accepted = offers.filter(({ status }) => status === 'accepted');
  const theirs = { _id: { $in: accepted.flatMap(({ memberId, applicationId = memberId }) => applicationId ?? []) } };
  const [contestedIds, ...hiredIds] = await Promise.all([
    findContested(deps, production, offers),
    ...(accepted.length > 0 ? [hiresOf(deps).distinct('_id', theirs), guestsOf(deps).distinct('_id', theirs)] : []),
  ]);
  return { production, contestedIds, hiredIds: new Set(hiredIds.flat()), isBlocked, now: deps.now() };
}

/** Shows an offer to its addressee, or to a visitor who has its link. */
export function offerForReader(context: OfferContext, offer: StoredOffer, readerId = offer.userId): Offer {
  const { production, contestedIds, hiredIds, isBlocked, now } = context;
  const { _id, productionId, role, terms, changedTerms, sender, applicationId } = offer;
  const status = currentStatus(offer, now);
  const blocked =
    readerId !== undefined && (isBlockedFrom(production, readerId, isBlocked) || isBlocked(readerId, sender.userId));
  return {
    _id,
    productionId,
    productionTitle: production.title,
    company: production.company,
    place: placeOf(production),
    role,
    terms,
    changedTerms: status === 'open' ? changedTerms : undefined,
    status,
    createdAt: offer.createdAt.toISOString(),
    expiresAt: offer.expiresAt.toISOString(),
    sender,
    message: blocked ? undefined : offer.message,
    contested: contestedIds.has(_id),
    hireEnded: (status === 'accepted' && !hiredIds.has(applicationId ?? offer.memberId ?? '')) || undefined,
    talking: status === 'open' && applicationId !== undefined,
    blocked: blocked || undefined,
    applicationId,
  };
}

export function offerForManager(context: OfferContext, offer: StoredOffer, managerId: string): Offer {
  const { userId, name, email, answer } = offer;
  const authorId = answer?.byId ?? userId;
  const answerMessage = authorId && context.isBlocked(managerId, authorId) ? undefined : answer?.message;
  return { ...offerForReader(context, offer, managerId), blocked: undefined, userId, name, email, answerMessage };
}
