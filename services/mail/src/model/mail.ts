import type { MailChoice } from '@filmhold/contracts/mail/mail-choices';
import type { CountedApplication } from './application-batch.ts';
import type { MailContent } from './mail-content.ts';

export interface Mail {
  /** Names the mail in the logs. */
  kind: string;
  userId?: string;
  /** Without it, the mail goes to the address that the user has when it is sent. */
  to?: string;
  /** Makes the mail optional. With `to`, it is a guest's mail, and the choice is their address's. */
  choice?: MailChoice;
  /** The job alerts that caused it, which are what its unsubscribe link stops. */
  alertIds?: string[];
  /** It is sent in a lane of its own, so that thousands of them hold up no other mail. */
  bulk?: true;
  replyTo?: { name: string; address: string };
  /** The content. The field is stored under this name. */
  letter: MailContent;
  /** The mail is dropped if one of these users is erased before it is sent. */
  dependsOn?: string[];
  /** For a mail that names or quotes a user: the content to send instead if that user is erased, a block holds, or the recipient is suspended. */
  ifErased?: { userId: string; letter: MailContent };
  /** The user on whose behalf it is sent. It is dropped if a block holds between them and the recipient. */
  authorId?: string;
  /** The author's colleagues. A block with one of them drops it too. */
  coAuthorIds?: string[];
  /** It is dropped if the recipient is removed from this production. */
  managerOf?: string;
  /** The applications that it counts. Those to a production that the recipient is removed from are left out. */
  gathered?: CountedApplication[];
  /** It is dropped if this invitation, offer or proposal is withdrawn. */
  invitation?: { key: string; invitedAt: Date };
}

interface LogEntry {
  _id: string;
  queuedAt: Date;
  attempts: number;
  lastFault?: string;
  lastFailure?: Failure;
  /** The server last deferred it because of its recipient, as for a mistyped domain. It says nothing about other mail. */
  awaitsRecipient?: boolean;
  /** The span that queued it, when tracing is on. */
  traceparent?: string;
}

export interface QueuedMail extends Mail, LogEntry {
  status: 'queued';
  /** When it is tried next. A replica claims a mail by moving this into the future. */
  dueAt: Date;
}

/** Its user's account has not reached this service yet. */
interface WaitingMail extends Mail, LogEntry {
  status: 'waiting';
}

/** Its content and address are removed. `unwanted` was turned off, blocked or voided before it left. */
export interface FinishedMail extends Pick<Mail, 'kind' | 'userId' | 'choice'>, LogEntry {
  status: 'sent' | 'rejected' | 'unwanted';
  finishedAt: Date;
}

export type LoggedMail = QueuedMail | WaitingMail | FinishedMail;

export const REFUSED = { status: 'queued', lastFailure: 'refused' } as const;
export const UNSENT = { status: { $in: ['queued', 'waiting'] } } as const;

/**
 * `rejected`: the recipient does not exist. `refused`: the server said no for another reason, such as a quota.
 * `deferred`: it said "later". `unreachable`: no mail can leave, for want of a connection, a login or a sender.
 */
export const failures = ['rejected', 'refused', 'deferred', 'unreachable'] as const;
export type Failure = (typeof failures)[number];
export type Outcome = 'sent' | Failure;
