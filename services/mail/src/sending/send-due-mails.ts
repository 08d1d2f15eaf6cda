import { after, MINUTE, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { type QueuedMail, REFUSED } from '../model/mail.ts';
import type { Lane } from '../model/sender-state.ts';
import { SEND_TIMER } from '../store/queue-mail.ts';
import { claimMail } from './claim-mail.ts';
import { sendMail } from './send-mail.ts';
import type { Fault } from './smtp-fault.ts';

const CONNECTIONS_PER_LANE = 5;
const MAX_PAUSE_MS = { answered: MINUTE, silent: 4 * SECOND };

/** While no mail can leave, one at a time is tried, with growing pauses. */
function hasRoom({ sender, now }: Deps, lane: Lane): boolean {
  if (!sender.outage) return sender.sending[lane].size < CONNECTIONS_PER_LANE;
  return sender.outage.retryAt <= now() && sender.sending[lane].size === 0;
}

function trackOutage({ sender, now }: Deps, result: Fault | 'sent'): void {
  if (result === 'sent' || result.failure !== 'unreachable') sender.outage = undefined;
  else if (!sender.outage || sender.outage.retryAt <= now()) {
    const failures = (sender.outage?.failures ?? 0) + 1;
    const pauseMs = Math.min(SECOND * 2 ** failures, MAX_PAUSE_MS[result.answered ? 'answered' : 'silent']);
    sender.outage = { failures, retryAt: after(now(), pauseMs) };
  }
}

/** Does not wait for the mail, so that a slow one holds up no other. */
function startSending(deps: Deps, lane: Lane, mail: QueuedMail): void {
  const underWay = deps.sender.sending[lane];
  const sending = sendMail(deps, mail)
    .then((result) => result && trackOutage(deps, result))
    .catch((error: unknown) => deps.log.warn({ err: error, mailId: mail._id }, 'a mail will be tried again'))
    .finally(() => {
      underWay.delete(mail._id);
      deps.wake(SEND_TIMER);
    });
  underWay.set(mail._id, sending);
}

export async function sendDueMails(deps: Deps): Promise<void> {
  for (const lane of ['urgent', 'bulk'] as const) {
    // Bounded, so that a steady stream in one lane does not keep the other from its turn.
    for (let started = 0; started < CONNECTIONS_PER_LANE && hasRoom(deps, lane); started++) {
      const mail = await claimMail(deps, lane);
      if (!mail) break;
      startSending(deps, lane, mail);
    }
  }
}

export async function resendRefusedMails({ sendLog, now }: Deps): Promise<string> {
  const { matchedCount } = await sendLog.updateMany(REFUSED, { $set: { dueAt: now() }, $unset: { lastFailure: '' } });
  return `${matchedCount} refused mails will be sent again.`;
}
