import { after, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import type { QueuedMail } from '../model/mail.ts';
import type { Lane } from '../model/sender-state.ts';

/** A claim is renewed while its mail is being sent. If the replica dies, the mail is due again after this time. */
const CLAIM_MS = 8 * SECOND;
const RENEW_EVERY_MS = 2 * SECOND;

export async function claimMail({ sendLog, sender, now }: Deps, lane: Lane): Promise<QueuedMail | null> {
  // A claim also lapses while the database is down, though its mail may have left and only waits to be recorded.
  const _id = { $nin: [...sender.sending[lane].keys()] };
  return (await sendLog.findOneAndUpdate(
    { _id, status: 'queued', bulk: lane === 'bulk' || { $exists: false }, dueAt: { $lte: now() } },
    { $set: { dueAt: after(now(), CLAIM_MS) }, $inc: { attempts: 1 }, $unset: { lastFailure: '' } },
    { sort: { dueAt: 1 }, returnDocument: 'after' },
  )) as QueuedMail | null;
}

export async function whileClaimed<Result>(
  deps: Deps,
  { _id, attempts }: QueuedMail,
  work: Promise<Result>,
): Promise<Result> {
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
