import { addDays, endOfDay } from '@filmhold/contracts/common/days';
import { shootRange } from '@filmhold/contracts/production/shoot';
import { after, DAY } from '@filmhold/service-kit/time';
import { UNDATED } from './plan.ts';
import type { StoredProduction } from './production.ts';
import { expiryOf, isOwnerSuspended } from './status.ts';

export const ANSWER_WITHIN_MS = 14 * DAY;
const ASK_IF_STILL_OPEN_AFTER_MS = 60 * DAY;

function earliest(times: (Date | null | undefined)[]): Date | undefined {
  return times.filter((time) => time instanceof Date).toSorted((a, b) => a.getTime() - b.getTime())[0];
}

const isActive = (production: StoredProduction): boolean => !production.endedAt && !isOwnerSuspended(production);

/** The day after the last shoot day. One that was posted or confirmed later than that looks for people for later work. */
export function afterShootTime(production: StoredProduction): Date | undefined {
  const last = shootRange(production)?.last;
  if (!last || last === production.askedAfterShoot || production.producerContactInfo) return undefined;
  return production.confirmedAt < endOfDay(addDays(last, 1)) ? endOfDay(last) : undefined;
}

function timeToAsk(production: StoredProduction): Date | undefined {
  const afterLong = expiryOf(production) ? undefined : after(production.confirmedAt, ASK_IF_STILL_OPEN_AFTER_MS);
  return earliest([afterLong, afterShootTime(production)]);
}

/** When each scheduled job is due for a production, or undefined if it does not apply. Jobs run in this order. */
export const dueTimes = {
  expire: (production) => (production.endedAt ? undefined : expiryOf(production)),
  // Release 0.1.0 hid an external posting when the admin who typed it was suspended.
  showExternalPosting: ({ hidden, producerContactInfo, createdAt }) =>
    hidden && producerContactInfo ? createdAt : undefined,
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
