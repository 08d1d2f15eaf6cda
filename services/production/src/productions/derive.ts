import { after, DAY } from '@filmhold/service-kit/time';
import { nextDutyAt } from '../duties/due-times.ts';
import { linkKey } from '../external/link-key.ts';
import { facetsOf } from '../listing/facets.ts';
import { searchTokensOf } from '../search/tokens.ts';
import type { StoredProduction } from './production.ts';
import { expiryOf, isFilled, isOpen, openPositions } from './status.ts';

export const ANSWER_WITHIN_MS = 14 * DAY;

/** Fills in all that follows from a production's own fields, the time, and what it was before. */
export function derive(
  production: StoredProduction,
  previous: StoredProduction | undefined,
  now: Date,
): StoredProduction {
  const open = isOpen(production, now);
  const listed = open && !production.hidden;
  // After downtime, a production has been closed since its deadline, not since that was noticed.
  const expiry = previous && expiryOf(previous);
  const endedAt = open ? undefined : (previous?.endedAt ?? (expiry && expiry < now ? expiry : now));

  const positions = production.positions.map((position) => {
    if (open && !isFilled(position)) return { ...position, answerBy: undefined };
    return position.answerBy === undefined
      ? { ...position, answerBy: after(endedAt ?? now, ANSWER_WITHIN_MS) }
      : position;
  });
  const originalLink = production.producerContactInfo?.originalLink;
  const derived = {
    ...production,
    positions,
    endedAt,
    facets: listed ? facetsOf(production, openPositions(production)) : [],
    searchTokens: listed ? searchTokensOf(production) : [],
    // '' marks an external posting without a link.
    originalLinkKey: production.producerContactInfo && (originalLink ? linkKey(originalLink) : ''),
  };
  return { ...derived, nextDutyAt: nextDutyAt(derived) };
}
