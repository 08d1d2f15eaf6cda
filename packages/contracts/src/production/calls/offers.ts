import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id, instant, person } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { offerAnswerBody, offerBody, offerList, offerToken, productionWithOffersBody } from '../inputs/offers.ts';
import { offerStatuses } from '../labels.ts';
import { payReply, termsReply } from '../replies/terms.ts';

const offer = z
  .object({
    _id: id,
    productionId: id,
    productionTitle: z.string(),
    company: z.string().nullable(),
    place: z.string(),
    role: z.string(),
    terms: termsReply,
    changedTerms: termsReply
      .optional()
      .describe('The production has since changed. A yes is followed by this proposal'),
    status: z.enum(idsOf(offerStatuses)),
    createdAt: instant,
    expiresAt: instant,
    sender: person,
    message: z.string().optional(),
    contested: z.boolean().describe('More people have been asked than there are places for'),
    talking: z.boolean().describe('The addressee has opened a conversation about it'),
    hireEnded: z.literal(true).optional().describe('It was accepted, but the person is no longer hired'),
    blocked: z.literal(true).optional().describe('A block holds between the reader and the production'),
    applicationId: id.optional().describe('Once it has been accepted or talked of'),
    userId: id.optional().describe('For managers, as the next three are'),
    name: z.string().optional(),
    email: z.string().optional(),
    answerMessage: z.string().optional(),
  })
  .meta({ id: 'Offer' });
export type Offer = z.infer<typeof offer>;

const contact = z.object({
  userId: id,
  name: z.string(),
  roles: z.array(z.string()).describe('The latest first'),
  productions: z.array(z.object({ productionId: id, title: z.string(), role: z.string(), days: z.array(day) })),
  unreachable: z.literal(true).optional().describe('Cannot be made an offer now'),
});
export type Contact = z.infer<typeof contact>;

const guestContact = z.object({
  memberId: id.describe('Of their latest booking, as the pay is'),
  name: z.string(),
  email: z.string().optional(),
  contactinfo: z.string(),
  pay: payReply,
  ...contact.pick({ roles: true, productions: true }).shape,
});
export type GuestContact = z.infer<typeof guestContact>;

const madeOffer = z.object({ offerId: id, url: z.string() });

export const offerCalls = {
  'POST /api/production/:id/offers': {
    summary: 'Offer a position to a user, to an address, or as a link. It replaces an open one to the same person',
    access: 'user',
    body: offerBody,
    reply: success(madeOffer.shape),
  },
  'POST /api/production/:id/offers/batch': {
    summary: 'Make several offers, all or none',
    access: 'user',
    body: z.object({ offers: offerList(z.array(offerBody).min(1, 'Vælg mindst én person.')) }),
    reply: success({ offerIds: z.array(id) }),
  },
  'POST /api/production/add-with-offers': {
    summary: 'Post a production and make its offers in one step',
    access: 'user',
    body: productionWithOffersBody,
    reply: confirmation.extend({ productionId: id }),
  },
  'GET /api/production/:id/offers': {
    summary: 'For a manager: the newest 1,000 offers',
    access: 'user',
    reply: success({ offers: z.array(offer) }),
  },
  'GET /api/offers': {
    summary: 'The newest 1,000 offers to the caller, also by address',
    access: 'user',
    reply: success({ offers: z.array(offer), refusesOffers: z.boolean() }),
  },
  'GET /api/offers/:id': {
    summary: 'An offer, for its addressee, a manager, or anyone with its token. It changes nothing',
    access: 'anyone',
    query: z.object({ token: offerToken }),
    reply: success({
      offer,
      description: z.string().describe('The production’s'),
      reader: z.enum(['manager', 'addressee', 'visitor', 'other']).describe('`other` is logged in as someone else'),
      takesGuest: z.literal(true).optional().describe('A visitor can accept it without an account'),
      needsProof: z.literal(true).optional().describe('It is to the caller’s address, which they have yet to prove'),
    }),
  },
  'GET /api/offers/:id/link': {
    summary: 'For a manager: the link again',
    access: 'user',
    reply: success(madeOffer.shape),
  },
  'POST /api/offers/:id/answer': {
    summary:
      'Declining needs only the token, and accepting as a guest also a name. 409 unless it is open, but the same answer again succeeds',
    access: 'anyone',
    body: offerAnswerBody,
    secret: true,
    reply: confirmation.extend({
      applicationId: id.optional(),
      memberId: id.optional().describe('For a guest, as `url` is'),
      url: z.string().optional().describe('Their private page'),
    }),
  },
  'DELETE /api/offers/:id': {
    summary: 'A manager takes an open offer back, and its addressee is told',
    access: 'user',
    reply: confirmation,
  },
  'POST /api/offers/:id/refuse-more': {
    summary: 'The addressee wants no more offers. Without a login it needs the `key`, which only the mailed link has',
    access: 'anyone',
    body: z.object({ key: z.string().nullish() }),
    reply: confirmation,
  },
  'PUT /api/offer-choice': {
    summary: 'Refuse all offers, or take them again',
    access: 'user',
    body: z.object({ refusesOffers: z.boolean('Angiv, om du vil have tilbud.') }),
    reply: confirmation,
  },
  'GET /api/contacts': {
    summary: 'The hires and the guests of the productions that the caller manages, the latest first',
    access: 'user',
    reply: success({ contacts: z.array(contact), guests: z.array(guestContact) }),
  },
} as const satisfies Calls;
