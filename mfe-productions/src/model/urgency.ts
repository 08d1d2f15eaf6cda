import type { Production } from '@filmhold/contracts/production/replies/production';
import { workDaysOf } from '@filmhold/contracts/production/terms';
import { daysToCome } from './has-passed.ts';
import { countIn, placesTaken, waitingCount } from './staffing.ts';

export const FOLDED = 'z';

/**
 * Gives a key by which a manager's productions sort: those with a gap, those with news, and then by the next work day.
 * A closed one is `FOLDED` away, unless it needs something or its crew has work to come.
 */
export function urgencyOf(production: Production): string {
  const { gaps = [], positions, status } = production;
  const [nextDay] = daysToCome(workDaysOf(production));
  const rank = gaps.length > 0 ? 0 : countIn(positions, 'nye') > 0 ? 1 : 2;
  const isAtWork = nextDay !== undefined && placesTaken(production) > 0;
  if (rank === 2 && status === 'closed' && !isAtWork && waitingCount(...positions) === 0) return FOLDED;
  return `${rank} ${nextDay ?? '9999'}`;
}
