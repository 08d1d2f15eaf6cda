import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseDown } from '@filmhold/service-kit/database/errors';
import { after, MINUTE, SECOND } from '@filmhold/service-kit/time';
import { inSpan } from '@filmhold/service-kit/tracing/spans';
import type { Deps } from '../deps.ts';
import type { FinishedMail, Outcome, QueuedMail } from '../model/mail.ts';
import { type Fault, smtpFault } from '../smtp.ts';
import { SEND_TIMER } from '../store/queue-mail.ts';
import { type Addressee, addresseeOf, releaseWaitingMails } from './addressee.ts';
import { allowedContent } from './allowed-content.ts';
import { compose } from './compose.ts';

const BATCH_SIZE = 5;
/** A claim is renewed while its mail is being sent. If the replica dies, the mail is due again after this time. */
const CLAIM_MS = 8 * SECOND;
const RENEW_EVERY_MS = 2 * SECOND;
const MAX_BACKOFF_MS = { unreachable: 4 * SECOND, deferred: 5 * MINUTE };

async function claim({ sendLog, now }: Deps): Promise<QueuedMail | null> {
  return (await sendLog.findOneAndUpdate(
    { status: 'queued', dueAt: { $lte: now() } },
    { $set: { dueAt: after(now(), CLAIM_MS) }, $inc: { attempts: 1 } },
    { sort: { dueAt: 1 }, returnDocument: 'after' },
  )) as QueuedMail | null;
}

async function whileClaimed<Result>(deps: Deps, { _id, attempts }: QueuedMail, work: Promise<Result>): Promise<Result> {
  const renew = (): Promise<unknown> =>
    deps.sendLog.updateOne({ _id, status: 'queued', attempts }, { $set: { dueAt: after(deps.now(), CLAIM_MS) } });
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => (renewal = renew().catch(() => undefined)), RENEW_EVERY_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    await renewal;
  }
}

/** Retries while the database is down, because a sent mail that is not recorded would be sent again. */
async function finish(
  { sendLog, now }: Deps,
  _id: string,
  status: FinishedMail['status'],
  lastFault?: string,
): Promise<void> {
  const content = {
    to: '',
    replyTo: '',
    letter: '',
    dependsOn: '',
    ifErased: '',
    authorId: '',
    managerOf: '',
    gathered: '',
    invitation: '',
    dueAt: '',
  } as const;
  for (;;) {
    try {
      await sendLog.updateOne({ _id }, { $set: { status, finishedAt: now(), lastFault }, $unset: content });
      return;
    } catch (error) {
      if (!isDatabaseDown(error)) throw error;
      await sleep(SECOND);
    }
  }
}

async function attempt(deps: Deps, mail: QueuedMail, addressee: Addressee): Promise<Fault | undefined> {
  const message = await compose(deps, mail, addressee).catch(() => undefined);
  // In the middle of a key rotation, another replica may have the key.
  if (!message) return { failure: 'deferred', summary: 'SEAL_PRIVATE_KEY does not open the link' };
  const attributes = { 'filmhold.mail.kind': mail.kind, 'filmhold.mail.attempt': mail.attempts };
  const sending = inSpan('smtp send', { kind: 'CLIENT', parent: mail.traceparent, attributes }, () =>
    deps.smtp(message),
  );
  return sending.then(() => undefined, smtpFault);
}

async function send(deps: Deps, mail: QueuedMail, addressee: Addressee): Promise<Outcome> {
  const { sendLog, log, now } = deps;
  const { _id, kind, attempts } = mail;
  const fault = await whileClaimed(deps, mail, attempt(deps, mail, addressee));
  const outcome = fault?.failure ?? 'sent';
  const lastFault = fault?.summary;
  deps.countAttempt(outcome);
  log[fault ? 'warn' : 'info']({ mailId: _id, kind, attempts, fault: lastFault }, `mail ${outcome}`);

  if (outcome === 'sent' || outcome === 'rejected') {
    await finish(deps, _id, outcome, lastFault);
  } else {
    const waitMs = Math.min(SECOND * 2 ** (attempts - 1), MAX_BACKOFF_MS[outcome]);
    await sendLog.updateOne({ _id, status: 'queued', attempts }, { $set: { dueAt: after(now(), waitMs), lastFault } });
  }
  return outcome;
}

async function dispatch(deps: Deps, mail: QueuedMail): Promise<Outcome | undefined> {
  const letter = await allowedContent(deps, mail);
  const addressee = letter ? await addresseeOf(deps, mail) : 'unwanted';
  if (typeof addressee === 'object') return send(deps, { ...mail, letter: letter! }, addressee);
  deps.log.info({ mailId: mail._id, kind: mail.kind }, `mail ${addressee}`);
  if (addressee === 'unwanted') await finish(deps, mail._id, addressee);
  else await deps.sendLog.updateOne({ _id: mail._id, status: 'queued' }, { $set: { status: addressee } });
  return undefined;
}

/** Sends one batch, and runs again at once if more mails may be due and the SMTP server is reachable. */
export async function sendDueMails(deps: Deps): Promise<void> {
  await releaseWaitingMails(deps);
  const claimed: QueuedMail[] = [];
  while (claimed.length < BATCH_SIZE) {
    const mail = await claim(deps);
    if (!mail) break;
    claimed.push(mail);
  }
  const outcomes = await Promise.all(claimed.map((mail) => dispatch(deps, mail)));
  if (claimed.length === BATCH_SIZE && !outcomes.includes('unreachable')) deps.wake(SEND_TIMER);
}
