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
    author: person.partial({ userId: true }).describe('A guest gets only the name'),
    createdAt: instant,
    seen: z.boolean().optional().describe('If it is for the caller: they have confirmed it'),
    sentTo: z.array(id).optional().describe('For managers: the users and guests to whom it has been mailed'),
    seenBy: z.array(id).optional().describe('For managers: user ids, and guests’ `memberId`s'),
  })
  .meta({ id: 'Notice' });
export type CrewNotice = z.infer<typeof notice>;
