import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { day, id, person } from '../../common/fields.ts';
import { aboutProduction, mailedGuest } from './subjects.ts';

export const noticeEvents = {
  'notice.posted': {
    summary:
      'A manager wrote to these people on the crew. A large crew, and those who join later, take several of these',
    consumers: ['mail'],
    data: aboutProduction.extend({
      noticeId: id,
      author: person,
      text: z.string(),
      fileName: z.string().optional(),
      days: z.array(day).optional().describe('The days that it is about. Without them, it is for the whole crew'),
      writtenOn: day.optional().describe('Given when that is before today'),
      userIds: z.array(id),
      guests: z.array(mailedGuest).optional(),
    }),
  },
} as const satisfies EventDefinitions;
