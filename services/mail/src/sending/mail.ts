import type { Letter } from '../layout/letter.ts';

export interface Mail {
  /** Names the mail in the logs. */
  kind: string;
  userId?: string;
  to: string;
  replyTo?: { name: string; address: string };
  letter: Letter;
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

/** What is left once the server has taken or refused a mail: nothing of what it said. */
interface FinishedMail extends Omit<Mail, 'letter' | 'replyTo'>, LogEntry {
  status: 'sent' | 'rejected';
  finishedAt: Date;
}

export type LoggedMail = QueuedMail | FinishedMail;

/** `rejected` is for good. `deferred` is a fault of this mail alone, and `unreachable` one that stops all mail. */
export const failures = ['rejected', 'deferred', 'unreachable'] as const;
export type Failure = (typeof failures)[number];
export type Outcome = 'sent' | Failure;
