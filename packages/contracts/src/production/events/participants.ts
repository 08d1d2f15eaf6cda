import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id, person } from '../../common/fields.ts';
import { termsReply } from '../replies/terms.ts';
import { aboutApplication } from './subjects.ts';

export const participantEvents = {
  'application.decided': {
    summary: 'The status that the applicant sees has changed',
    consumers: ['mail', 'messaging'],
    bulkWhen: { status: 'declined', wasHired: false },
    data: aboutApplication.extend({
      status: z.enum(['received', 'hired', 'declined']),
      wasHired: z.boolean(),
      hadOffer: z.literal(true).optional().describe('With a decline: it has ended an open offer to the applicant'),
      cause: z
        .enum(['decision', 'closed', 'unanswered', 'deleted'])
        .describe(
          'A manager decided or closed; two weeks passed after it was filled or closed; or the production is gone',
        ),
      decidedBy: person.optional(),
      managers: z.array(person).optional().describe('With a hire, for its conversation'),
      message: z.string().optional(),
      terms: termsReply.optional().describe('With a hire'),
      proposedTerms: termsReply.optional().describe('With a hire: what the worker is asked to agree to instead'),
      calendar: z.string().optional().describe('With a hire: an iCalendar file of its days'),
    }),
  },
  'offer.discussed': {
    summary: 'Someone wants to talk about an offer before they answer',
    consumers: ['mail', 'messaging'],
    data: aboutApplication.extend({ offerId: id, managers: z.array(person), message: z.string().optional() }),
  },
  'production.managers-changed': {
    summary: 'A colleague joined or left, or an external posting was taken over. The owner stands first',
    consumers: ['messaging', 'mail'],
    data: z.object({ productionId: id, managers: z.array(person), removedIds: z.array(id).optional() }),
  },
} as const satisfies EventDefinitions;
