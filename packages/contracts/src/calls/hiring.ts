import * as z from 'zod';
import { blankable, clearable, day, email, id, optionalText, role } from '../fields.ts';
import { maxLength } from '../limits.ts';
import { adminReason, type Calls, confirmation, success } from './call.ts';

const oneRole = blankable(role('Vælg en stilling fra listen.')).describe(
  'One position. Without it, the whole production',
);

const BAD_STATUSES = 'Listen over dem, der venter, er ugyldig.';

export const declineBody = z.object({
  role: oneRole,
  message: optionalText(maxLength.message).describe('Goes to each applicant who is declined'),
  expectedStatuses: z
    .record(id, z.enum(['received', 'shortlisted'], BAD_STATUSES), BAD_STATUSES)
    .nullish()
    .describe('The waiting applications that the caller saw, by id. 409 `status_changed` if one waits that is not so'),
});

export const closeBody = declineBody.extend({ reason: adminReason });
export const reopenBody = z.object({ role: oneRole, deadline: clearable(day), reason: adminReason });
export const invitationBody = z.object({ email: email() });

const declined = success({ declined: z.int(), message: z.string() });

export const hiringCalls = {
  'POST /api/production/:id/close': {
    service: 'production',
    summary: 'Close a position or the production, and decline everyone who still waits there',
    access: 'user',
    body: closeBody,
    creates: true,
    reply: declined,
  },
  'POST /api/production/:id/decline-waiting': {
    service: 'production',
    summary: 'Decline everyone who still waits, without closing',
    access: 'user',
    body: declineBody,
    creates: true,
    reply: declined,
  },
  'POST /api/production/:id/reopen': {
    service: 'production',
    summary: 'Open again. Once a day it also lists it as new and sends alerts. A deadline that has passed is dropped',
    access: 'user',
    body: reopenBody,
    creates: true,
    reply: success({ relisted: z.boolean(), message: z.string() }),
  },
  'POST /api/production/:id/keep-open': {
    service: 'production',
    summary: 'Confirm that a production without a deadline still looks for people',
    access: 'user',
    reply: confirmation,
  },
  'GET /api/production/:id/crew.csv': {
    service: 'production',
    summary: 'The people hired, for Danish Excel',
    access: 'user',
  },
  'POST /api/production/:id/managers': {
    service: 'production',
    summary: 'The owner invites a colleague by mail. 409 for someone who already is one',
    access: 'user',
    body: invitationBody,
    creates: true,
    reply: confirmation,
  },
  'POST /api/production/:id/managers/accept': {
    service: 'production',
    summary: 'Accept an invitation, logged in with the address that it was sent to',
    access: 'user',
    reply: confirmation,
  },
  'DELETE /api/production/:id/managers/:userId': {
    service: 'production',
    summary: "The owner removes a colleague, or an invitation by its id. A colleague's own id leaves",
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
