import { dayOf } from '@filmhold/contracts/common/days';
import { after } from '@filmhold/service-kit/time';
import { ANSWER_WITHIN_MS, nextDueTime } from './due-times.ts';
import { linkKey } from './link-key.ts';
import { facetsOf, openingsOf, searchTokensOf } from './list-keys.ts';
import type { StoredProduction } from './production.ts';
import { expiryOf, isFilled, isOpen, openPositions } from './status.ts';

/** Computes the `Derived` fields and each position's `answerBy`. `previous` is the stored version, if any. */
export function derive(
  production: StoredProduction,
  previous: StoredProduction | undefined,
  now: Date,
): StoredProduction {
  const open = isOpen(production, now);
  const hidden = Boolean(production.unlisted ?? production.ownerSuspended);
  const listed = open && !hidden;
  const openings = listed ? openingsOf(production, dayOf(now)) : undefined;
  // If the deadline passed while the service was down, the production ended at the deadline, not now.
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
    hidden,
    endedAt,
    openings,
    nextWorkDay: openings?.map(({ nextDay }) => nextDay).toSorted()[0],
    facets: listed ? facetsOf(production, openPositions(production)) : [],
    searchTokens: listed ? searchTokensOf(production) : [],
    // '' marks an external posting without a link.
    originalLinkKey: production.producerContactInfo && (originalLink ? linkKey(originalLink) : ''),
  };
  return { ...derived, nextDutyAt: nextDueTime(derived) };
}
