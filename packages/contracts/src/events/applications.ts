import * as z from 'zod';
import { termsReply } from '../calls/terms-fields.ts';
import { id, person } from '../fields.ts';
import type { EventDefinitions } from './event.ts';
import { aboutProduction } from './productions.ts';

export const aboutApplication = aboutProduction.extend({ applicationId: id, role: z.string(), applicant: person });

export const applicationEvents = {
  'application.submitted': {
    publisher: 'production',
    summary: 'Someone applied for a position',
    consumers: ['mail'],
    bulk: true,
    data: aboutApplication,
  },
  'application.revised': {
    publisher: 'production',
    summary: 'An application was rewritten, shortlisted or annotated. The applicant is never told',
    consumers: [],
    data: z.object({ applicationId: id, productionId: id, managerIds: z.array(id) }),
  },
  'application.decided': {
    publisher: 'production',
    summary: 'The status that the applicant sees has changed',
    consumers: ['mail', 'messaging'],
    bulkWhen: { status: 'declined', wasHired: false },
    data: aboutApplication.extend({
      status: z.enum(['received', 'hired', 'declined']),
      wasHired: z.boolean(),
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
  'application.withdrawn': {
    publisher: 'production',
    summary: 'An applicant withdrew',
    consumers: ['mail'],
    data: aboutApplication.extend({ wasHired: z.boolean(), message: z.string().optional() }),
  },
} as const satisfies EventDefinitions;
