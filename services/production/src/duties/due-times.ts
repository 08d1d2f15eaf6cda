import { addDays, endOfDay } from '@filmhold/contracts/days';
import { after, DAY } from '@filmhold/service-kit/time';
import type { StoredProduction } from '../productions/production.ts';
import { expiryOf } from '../productions/status.ts';

const ASK_IF_OPEN_AFTER_MS = 60 * DAY;

function earliest(times: (Date | null | undefined)[]): Date | undefined {
  return times.filter((time) => time instanceof Date).toSorted((a, b) => a.getTime() - b.getTime())[0];
}

function neverEndsByItself(production: StoredProduction): boolean {
  return !production.endedAt && !production.hidden && !expiryOf(production);
}

/** When each timed duty falls due for a production, or undefined while it does not apply. In the order they are done. */
export const dueTimes = {
  expire: (production) => (production.endedAt ? undefined : expiryOf(production)),
  remindOfWaiting: ({ deadline, remindedOf }) =>
    deadline && deadline !== remindedOf ? endOfDay(addDays(deadline, 7)) : undefined,
  answerWaiting: ({ positions }) => earliest(positions.map(({ answerBy }) => answerBy)),
  askIfOpen: (production) =>
    neverEndsByItself(production) && !production.closesUnlessConfirmedAt
      ? after(production.confirmedAt, ASK_IF_OPEN_AFTER_MS)
      : undefined,
  lapse: (production) => (neverEndsByItself(production) ? production.closesUnlessConfirmedAt : undefined),
  dropInvitations: ({ invitations }) => earliest(invitations.map(({ expiresAt }) => expiresAt)),
} satisfies Record<string, (production: StoredProduction) => Date | undefined>;

export type DutyName = keyof typeof dueTimes;

export function nextDutyAt(production: StoredProduction): Date | undefined {
  return earliest(Object.values(dueTimes).map((dueTime) => dueTime(production)));
}
