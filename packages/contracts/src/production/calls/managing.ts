import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { closeBody, declineBody, invitationBody, reopenBody } from '../inputs/managing.ts';

const declined = success({ declined: z.int(), message: z.string() });

export const managingCalls = {
  'POST /api/production/:id/close': {
    summary: 'Close a position or the production, and decline everyone who still waits there',
    access: 'user',
    body: closeBody,
    reply: declined,
  },
  'POST /api/production/:id/decline-waiting': {
    summary: 'Decline everyone who still waits, without closing',
    access: 'user',
    body: declineBody,
    reply: declined,
  },
  'POST /api/production/:id/reopen': {
    summary: 'Open again. Once a day it also lists it as new and sends alerts. A deadline that has passed is dropped',
    access: 'user',
    body: reopenBody,
    reply: success({ relisted: z.boolean(), message: z.string() }),
  },
  'POST /api/production/:id/keep-open': {
    summary: 'Confirm that a production without a deadline still looks for people',
    access: 'user',
    reply: confirmation,
  },
  'GET /api/production/:id/crew.csv': {
    summary: 'The people hired, for Danish Excel',
    access: 'user',
  },
  'POST /api/production/:id/managers': {
    summary: 'The owner invites a colleague by mail. 409 for someone who already is one',
    access: 'user',
    body: invitationBody,
    reply: confirmation,
  },
  'POST /api/production/:id/managers/accept': {
    summary: 'Accept an invitation, logged in with the address that it was sent to',
    access: 'user',
    reply: confirmation,
  },
  'DELETE /api/production/:id/managers/:userId': {
    summary: "The owner removes a colleague, or an invitation by its id. A colleague's own id leaves",
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
