import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { currentTraceparent } from '@filmhold/service-kit/tracing/spans';
import type { Deps } from '../deps.ts';
import type { Mail } from './mail.ts';

export const SEND_TIMER = 'send-due-mails';

/** The mail leaves if, and only if, the transaction commits. Nothing waits for SMTP. */
export async function queueMail(
  { sendLog, now, wake }: Deps,
  { session, afterCommit }: Transaction,
  mail: Mail,
): Promise<void> {
  const queuedAt = now();
  await sendLog.insertOne(
    {
      ...mail,
      _id: newId(),
      status: 'queued',
      queuedAt,
      dueAt: queuedAt,
      attempts: 0,
      traceparent: currentTraceparent(),
    },
    { session },
  );
  afterCommit(() => wake(SEND_TIMER));
}
