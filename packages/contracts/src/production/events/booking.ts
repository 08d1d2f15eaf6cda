import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id, instant, person } from '../../common/fields.ts';
import { termsReply } from '../replies/terms.ts';
import { aboutApplication, aboutOffer } from './subjects.ts';

/** A user or an address. */
const addressee = z.object({ userId: id.optional(), email: z.string().optional() });

export const bookingEvents = {
  'offer.made': {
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
    summary: 'An open offer to a user or an address can no longer be answered',
    consumers: ['mail'],
    data: aboutOffer.extend({
      to: addressee,
      cause: z
        .enum(['withdrawn', 'lost', 'replaced'])
        .describe('`replaced`: by a hire, a decline or a new offer, which tells them'),
    }),
  },
  'offer.answered': {
    summary: 'An offer was accepted or declined, or it expired',
    consumers: ['mail'],
    data: aboutOffer.extend({
      answer: z.enum(['accepted', 'declined', 'expired']),
      name: z.string().describe('What the managers know the addressee as. Empty for a link with no name'),
      userId: id.optional(),
      message: z.string().optional(),
    }),
  },
  'terms.proposed': {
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
    summary: 'A proposal was answered, or taken back',
    consumers: ['mail'],
    data: aboutApplication.extend({
      proposalId: id,
      outcome: z.enum(['accepted', 'declined', 'taken-back']),
      terms: termsReply.describe('Those that now hold'),
    }),
  },
} as const satisfies EventDefinitions;
