import { addDays, endOfDay } from '@filmhold/contracts/common/days';
import { shootRange } from '@filmhold/contracts/production/shoot';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { UNDATED } from './plan.ts';
import type { StoredProduction } from './production.ts';
import { expiryOf } from './status.ts';

export const ANSWER_WITHIN_MS = 14 * DAY;
const ASK_IF_STILL_OPEN_AFTER_MS = 60 * DAY;

function earliest(times: (Date | null | undefined)[]): Date | undefined {
  return times.filter((time) => time instanceof Date).toSorted((a, b) => a.getTime() - b.getTime())[0];
}

const isActive = (production: StoredProduction): boolean => !production.endedAt && !production.ownerSuspended;

/**
 * Returns the end of the last shoot day, when the managers are asked whether the production is still open. A production
 * that was posted or confirmed after its shoot is taken to be hiring for later work, and is not asked.
 */
export function afterShootTime(production: StoredProduction): Date | undefined {
  const last = shootRange(production)?.last;
  if (!last || last === production.askedAfterShoot || production.producerContactInfo) return undefined;
  return production.confirmedAt < endOfDay(addDays(last, 1)) ? endOfDay(last) : undefined;
}

function timeToAsk(production: StoredProduction): Date | undefined {
  const afterLong = expiryOf(production) ? undefined : after(production.confirmedAt, ASK_IF_STILL_OPEN_AFTER_MS);
  return earliest([afterLong, afterShootTime(production)]);
}

/**
 * Each function says when a scheduled job is due for a production, or returns nothing if the job does not apply. The
 * jobs run in this order.
 */
export const dueTimes = {
  expire: (production) => (production.endedAt ? undefined : expiryOf(production)),
  remindToAnswer: ({ deadline, remindedOf }) =>
    deadline && deadline !== remindedOf ? endOfDay(addDays(deadline, 7)) : undefined,
  declineUnanswered: ({ positions }) => earliest(positions.map(({ answerBy }) => answerBy)),
  askIfStillOpen: (production) =>
    isActive(production) && !production.closesUnlessConfirmedAt ? timeToAsk(production) : undefined,
  closeUnconfirmed: (production) => (isActive(production) ? production.closesUnlessConfirmedAt : undefined),
  advanceWorkDay: ({ nextWorkDay }) => (nextWorkDay && nextWorkDay !== UNDATED ? endOfDay(nextWorkDay) : undefined),
  dropExpiredInvitations: ({ invitations }) => earliest(invitations.map(({ expiresAt }) => expiresAt)),
} satisfies Record<string, (production: StoredProduction) => Date | undefined>;

export type JobName = keyof typeof dueTimes;

export function nextDueTime(production: StoredProduction): Date | undefined {
  return earliest(Object.values(dueTimes).map((dueTime) => dueTime(production)));
}

/** Records that the production is still open, which restarts the wait before its managers are asked again. */
export function confirmationChanges(now: Date): Partial<StoredProduction> {
  return { confirmedAt: now, closesUnlessConfirmedAt: undefined };
}

/**
 * A scheduled job runs for one production, at the time that `dueTimes` gives. It resolves to the changes to save on the
 * production, which keep the job from running again.
 */
export type ScheduledJob = (
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
) => Promise<Partial<StoredProduction>>;
