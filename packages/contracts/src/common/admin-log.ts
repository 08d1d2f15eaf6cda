import * as z from 'zod';
import { success } from './call.ts';
import { blankable, id, instant, pageNumber, text } from './fields.ts';
import * as maxLength from './max-length.ts';

const adminAction = z
  .object({
    _id: id,
    adminId: id.nullable().describe("Null for an operator's command. For a takeover, the new owner"),
    adminName: z.string(),
    action: z.string().describe('Stable and English, such as `user.suspended`'),
    description: z.string().describe('Danish, fit to show'),
    targetId: id,
    targetName: z.string().optional().describe("The posting's title or the person's name. Erased with the person"),
    previousName: z.string().optional().describe('The name that a rename replaced. Erased with the person'),
    ownerId: id.optional().describe('Whose posting it was'),
    ownerName: z.string().optional(),
    reason: z.string(),
    at: instant,
  })
  .meta({ id: 'AdminAction' });
export type AdminAction = z.infer<typeof adminAction>;

export const adminLogCall = {
  access: 'admin',
  query: z.object({
    page: pageNumber,
    q: blankable(text(maxLength.search)).describe("An id, or a part of the posting's title or the person's name"),
  }),
  reply: success({ actions: z.array(adminAction), total: z.int() }),
} as const;
