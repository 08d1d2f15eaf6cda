import * as z from 'zod';
import { termsReply } from '../calls/terms-fields.ts';
import { id, instant, person } from '../fields.ts';
import { aboutApplication } from './applications.ts';
import type { EventDefinitions } from './event.ts';
import { aboutProduction } from './productions.ts';

const aboutOffer = aboutProduction.extend({ offerId: id, role: z.string(), sender: person });

/** A user or an address. */
const addressee = z.object({ userId: id.optional(), email: z.string().optional() });

export const bookingEvents = {
  'offer.made': {
    publisher: 'production',
    summary: 'A position was offered to a user or an address',
    consumers: ['mail'],
    data: aboutOffer.extend({
      to: addressee,
      terms: termsReply,
      place: z.string(),
      message: z.string().optional(),
      contested: z.boolean(),
      expiresAt: instant,
      sealed: z.object({ token: z.string(), key: z.string() }).optional().describe('JWEs that only mail can open'),
    }),
  },
  'offer.ended': {
    publisher: 'production',
    summary: 'An open offer to a user or an address can no longer be answered',
    consumers: ['mail'],
    data: aboutOffer.extend({
      to: addressee,
      cause: z
        .enum(['withdrawn', 'lost', 'replaced'])
        .describe('`replaced`: by a hire or a new offer, which tells them'),
    }),
  },
  'offer.answered': {
    publisher: 'production',
    summary: 'An offer was accepted or declined, or it expired',
    consumers: ['mail'],
    data: aboutOffer.extend({
      answer: z.enum(['accepted', 'declined', 'expired']),
      name: z.string().describe('What the managers know the addressee as. Empty for a link with no name'),
      userId: id.optional(),
      message: z.string().optional(),
    }),
  },
  'offer.discussed': {
    publisher: 'production',
    summary: 'Someone wants to talk about an offer before they answer',
    consumers: ['mail', 'messaging'],
    data: aboutApplication.extend({ offerId: id, managers: z.array(person), message: z.string().optional() }),
  },
  'terms.proposed': {
    publisher: 'production',
    summary: 'A hire is asked to agree to other terms',
    consumers: ['mail'],
    data: aboutApplication.extend({
      proposalId: id,
      proposedBy: person,
      terms: termsReply,
      proposedTerms: termsReply,
      message: z.string().optional(),
    }),
  },
  'terms.settled': {
    publisher: 'production',
    summary: 'A proposal was answered, or taken back',
    consumers: ['mail'],
    data: aboutApplication.extend({
      proposalId: id,
      outcome: z.enum(['accepted', 'declined', 'taken-back']),
      terms: termsReply.describe('Those that now hold'),
    }),
  },
  'notice.posted': {
    publisher: 'production',
    summary: 'A manager wrote to the crew. A large crew takes several of these',
    consumers: ['mail'],
    data: aboutProduction.extend({
      noticeId: id,
      author: person,
      text: z.string(),
      fileName: z.string().optional(),
      userIds: z.array(id),
    }),
  },
  'booking.changed': {
    publisher: 'production',
    summary: 'An offer, the crew or a notice has changed in some other way. It is for open pages',
    consumers: [],
    data: z.object({ productionId: id, managerIds: z.array(id), userIds: z.array(id) }),
  },
} as const satisfies EventDefinitions;
