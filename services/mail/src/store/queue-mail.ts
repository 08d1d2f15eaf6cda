import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { currentTraceparent } from '@filmhold/service-kit/tracing/spans';
import type { Deps } from '../deps.ts';
import type { Mail } from '../model/mail.ts';
import { ensureSubscription } from './subscriptions.ts';

export const SEND_TIMER = 'send-due-mails';

export async function anyErased(
  { db }: Deps,
  { session }: Transaction,
  userIds: (string | undefined)[],
): Promise<boolean> {
  for (const userId of new Set(userIds)) if (userId && (await isErased(db, userId, session))) return true;
  return false;
}

/** The mail is sent if, and only if, the transaction commits. The caller does not wait for SMTP. */
export async function queueMail(deps: Deps, transaction: Transaction, mail: Mail): Promise<void> {
  const { sendLog, now, wake } = deps;
  const { session, afterCommit } = transaction;
  const { userId, choice, dependsOn = [], ifErased } = mail;
  if (await anyErased(deps, transaction, [userId, ...dependsOn])) return;
  const mustAnonymize = ifErased && (await anyErased(deps, transaction, [ifErased.userId]));
  if (userId && choice) await ensureSubscription(deps, transaction, userId, choice);

  const queuedAt = now();
  await sendLog.insertOne(
    {
      ...mail,
      ...(mustAnonymize && { letter: ifErased.letter, ifErased: undefined }),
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

export async function queueForEach(deps: Deps, transaction: Transaction, userIds: string[], mail: Mail): Promise<void> {
  for (const userId of userIds) await queueMail(deps, transaction, { ...mail, userId });
}
