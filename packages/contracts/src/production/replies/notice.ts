import * as z from 'zod';
import { day, id, instant, person } from '../../common/fields.ts';

export const notice = z
  .object({
    _id: id,
    text: z.string(),
    file: z.string().optional().describe('A URL'),
    fileName: z.string().optional(),
    previewable: z.boolean().optional(),
    days: z.array(day).nullable(),
    daysMoved: z.literal(true).optional().describe('One of its days has been moved or dropped since it was written'),
    author: person,
    createdAt: instant,
    seen: z.boolean().optional().describe('If it is for the caller: they have confirmed it'),
    sentTo: z.array(id).optional().describe('For managers: the users and guests to whom it has been mailed'),
    seenBy: z.array(id).optional().describe('For managers: user ids, and guests’ `memberId`s'),
  })
  .meta({ id: 'Notice' });
export type Notice = z.infer<typeof notice>;

export const guestNotice = notice.omit({ sentTo: true, seenBy: true }).extend({ author: person.pick({ name: true }) });

/** A notice as any of its readers may get it. */
export type CrewNotice = Omit<Notice, 'author'> & { author: { name: string; userId?: string } };
