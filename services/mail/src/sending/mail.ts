import type { MailChoice } from '@filmhold/contracts/mail-choices';
import type { Letter } from '../layout/letter.ts';

export interface Mail {
  /** Names the mail in the logs. */
  kind: string;
  userId?: string;
  /** Without it, the mail goes to the address that the user has when it is sent. */
  to?: string;
  /** Makes the mail optional. */
  choice?: MailChoice;
  replyTo?: { name: string; address: string };
  letter: Letter;
  /** The mail has no purpose once one of these users is erased. */
  dependsOn?: string[];
  /** The letter names or quotes this user. If they are erased, the other letter goes in its place. */
  ifErased?: { userId: string; letter: Letter };
}

interface LogEntry {
  _id: string;
  queuedAt: Date;
  attempts: number;
  lastFault?: string;
  /** The span that queued it, when tracing is on. */
  traceparent?: string;
}

export interface QueuedMail extends Mail, LogEntry {
  status: 'queued';
  /** When it is tried next. A replica claims a mail by moving this on. */
  dueAt: Date;
}

/** Its user's account has not reached this service yet. */
interface WaitingMail extends Mail, LogEntry {
  status: 'waiting';
}

/** Nothing is left of what it said, or of its address. `unwanted` is an optional mail that was not sent. */
export interface FinishedMail extends Pick<Mail, 'kind' | 'userId' | 'choice'>, LogEntry {
  status: 'sent' | 'rejected' | 'unwanted';
  finishedAt: Date;
}

export type LoggedMail = QueuedMail | WaitingMail | FinishedMail;

export const UNSENT = { status: { $in: ['queued', 'waiting'] } } as const;

/** `rejected` is for good. `deferred` is a fault of this mail alone, and `unreachable` one that stops all mail. */
export const failures = ['rejected', 'deferred', 'unreachable'] as const;
export type Failure = (typeof failures)[number];
export type Outcome = 'sent' | Failure;
