import type { Addressed } from '@filmhold/contracts/common/identity';
import type { FindOptions } from 'mongodb';
import type { Deps } from '../deps.ts';
import { offersFor } from '../offers/read-offers.ts';
import { hasRefusedOffers } from '../offers/refuse-offers.ts';

/** The part of a user's export that booking adds. Offers are left without their links. */
export async function bookingData(deps: Deps, user: Addressed): Promise<object> {
  const userId = user.id;
  const only = (...fields: string[]): FindOptions => ({
    projection: Object.fromEntries(fields.map((field) => [field, 1])),
  });
  const [offers, offersSent, answers, hires, notices, proposals, confirmed, link, refusesOffers] = await Promise.all([
    offersFor(deps, user),
    deps.offers.find({ 'sender.userId': userId }, only('productionId', 'role', 'terms', 'message', 'status')).toArray(),
    // An answer without a login is put down to whoever has the offer's address.
    deps.offers
      .find({ 'answer.byId': userId, ...(user.unproven && { email: { $exists: false } }) }, only('answer.message'))
      .toArray(),
    deps.hires.find({ userId }).toArray(),
    deps.notices.find({ 'author.userId': userId }).toArray(),
    deps.applications.find({ 'proposal.byId': userId }, only('proposal')).toArray(),
    deps.applications.distinct('confirmedNoticeIds', { userId }),
    deps.calendarLinks.findOne({ _id: userId }),
    hasRefusedOffers(deps, user),
  ]);
  return {
    offers,
    offersSent,
    answersToOffers: answers,
    refusesOffers,
    hires,
    proposalsMade: proposals,
    noticesWritten: notices,
    confirmedNoticeIds: confirmed,
    calendarLinkCreatedAt: link?.createdAt,
  };
}
