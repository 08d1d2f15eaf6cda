import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { day, id, person } from '../../common/fields.ts';
import { termsReply } from '../replies/terms.ts';
import { aboutProduction, mailedGuest } from './subjects.ts';

export const guestEvents = {
  'guests.changed': {
    summary: 'Something has changed for these guests, who have an address. A large crew takes several of these',
    consumers: ['mail'],
    data: aboutProduction.extend({
      change: z.enum(['added', 'terms', 'absence', 'place', 'removed', 'cancelled']),
      place: z.string(),
      guests: z.array(
        mailedGuest.extend({ terms: termsReply, absentDays: z.array(day), formerTerms: termsReply.optional() }),
      ),
    }),
  },
  'guest.link-ended': {
    summary: 'The link that was mailed to a guest no longer works, so the mails that wait with it must not leave',
    consumers: ['mail'],
    data: z.object({ memberId: id, addressId: id }),
  },
  'absence.changed': {
    summary: 'A hire’s days of absence have changed, or a guest has changed their own',
    consumers: ['mail'],
    data: aboutProduction.extend({
      memberId: id.describe('The application’s id, or the guest’s'),
      role: z.string(),
      absentee: person.partial({ userId: true }),
      markedBy: person.optional().describe('A manager. Without it, the person did it themselves'),
      days: z.array(day),
      formerDays: z.array(day),
      message: z.string().optional(),
    }),
  },
} as const satisfies EventDefinitions;
