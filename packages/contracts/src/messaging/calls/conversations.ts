import * as z from 'zod';
import { type Calls, confirmation, flag, success } from '../../common/call.ts';
import { id, instant, pageNumber } from '../../common/fields.ts';
import { messageBody, startConversationBody } from '../inputs.ts';

const message = z
  .object({
    _id: id,
    senderId: id,
    content: z.string().describe('Empty once its sender is erased'),
    timestamp: instant,
  })
  .meta({ id: 'Message' });
export type Message = z.infer<typeof message>;

const conversation = z
  .object({
    _id: id,
    participants: z.array(
      z.object({ userId: id, name: z.string(), left: z.literal(true).optional().describe('No longer has access') }),
    ),
    counterpartId: id.optional().describe('Who the caller talks to, where a production has several managers'),
    blocked: z.enum(['by-you', 'by-other']).optional().describe('While it is there, neither side can write'),
    unreachable: z.literal(true).optional().describe('No one on the other side can be written to now'),
    productionId: id,
    productionTitle: z.string(),
    position: z.string().describe("The role's id"),
    positionLabel: z.string(),
    lastMessage: z.object({ senderId: id, content: z.string() }),
    lastActivity: instant,
    unreadCount: z.int(),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof conversation>;

export const conversationCalls = {
  'GET /api/conversations': {
    summary: "The caller's conversations, the latest activity first",
    access: 'user',
    query: z.object({
      page: pageNumber.describe('Without it, all of them'),
      conversationId: id.optional().describe('Only this one'),
    }),
    reply: success({
      conversations: z.array(conversation),
      hasMore: z.boolean().optional().describe('With `page`: there is a later one'),
    }),
  },
  'GET /api/conversations/:id': {
    summary:
      'The newest 100 messages (or of those `before` or `after` one), oldest first. Marks them as read unless `peek`',
    access: 'user',
    query: z.object({ peek: flag, before: id.optional(), after: id.optional() }),
    reply: success({ conversation: conversation.extend({ messages: z.array(message), hasOlder: z.boolean() }) }),
  },
  'POST /api/conversations/create': {
    summary: "A production's owner writes to an applicant. A second call for the application adds nothing",
    access: 'user',
    body: startConversationBody,
    reply: success({ conversationId: id, conversationExists: z.boolean(), message: z.string() }),
  },
  'POST /api/conversations/:id/messages': {
    summary: 'Send a message',
    access: 'user',
    body: messageBody,
    reply: success({ message }),
  },
  'PUT /api/conversations/:id/block': {
    summary: 'Block the other party, or stop. A block holds between the two people, in every conversation',
    access: 'user',
    body: z.object({ blocked: z.boolean('Angiv, om personen skal blokeres.') }),
    reply: confirmation,
  },
} as const satisfies Calls;
