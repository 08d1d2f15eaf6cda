import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { IsBlocked } from '../../accounts/index.ts';
import { isBlockedFrom, placeOf, type StoredProduction } from '../../postings/index.ts';
import { currentStatus, type StoredOffer } from './offer.ts';

export interface OfferContext {
  production: StoredProduction;
  /** The position has this many open offers. */
  openCount: number;
  isBlocked: IsBlocked;
  now: Date;
}

export function isContested({ positions }: StoredProduction, role: RoleId, openCount: number): boolean {
  return positions.some((position) => position.role === role && openCount > position.count - position.hired);
}

/** Shows an offer to its addressee, or to a visitor who has its link. */
export function offerForReader(context: OfferContext, offer: StoredOffer, readerId = offer.userId): Offer {
  const { production, openCount, isBlocked, now } = context;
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
    contested: status === 'open' && isContested(production, role, openCount),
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
