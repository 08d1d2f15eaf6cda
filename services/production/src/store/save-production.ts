import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { derive } from '../model/derive.ts';
import { facetsOf } from '../model/facets.ts';
import { givesCredits } from '../model/people/credits.ts';
import type { StoredPosition, StoredProduction } from '../model/production.ts';
import { openPositions } from '../model/status.ts';
import { summaryOf } from '../model/views/production-summary.ts';
import { endUnfillableOffers } from './end-offers.ts';
import { markCrewStale } from './mark-profiles-stale.ts';
import { notifyManagers } from './notify-managers.ts';
import { queuePublicChange } from './public-changes.ts';
import { queueAnnouncement } from './queue-announcement.ts';

/** Equal for two versions of a production that look the same to a visitor. */
function publicFingerprint(deps: Deps, production: StoredProduction): string {
  const { hidden, endedAt, facets, nextWorkDay } = production;
  return JSON.stringify([summaryOf(deps, production), hidden, endedAt, facets, nextWorkDay]);
}

/**
 * The open positions that match a filter which the production did not match before. A place that a hire has left is not
 * among them: whether to post it again is the managers' choice.
 */
function positionsToAnnounce(previous: StoredProduction | undefined, saved: StoredProduction): StoredPosition[] {
  if (saved.facets.length === 0) return [];
  const previousFacets = new Set(previous?.facets);
  return openPositions(saved).filter(
    (position) =>
      facetsOf(saved, [position]).some((facet) => !previousFacets.has(facet)) &&
      !previous?.positions.some(({ role, hired }) => role === position.role && hired > position.hired),
  );
}

/**
 * The one way to write a production. It also updates the derived fields, the list counts and the cache change log, ends
 * offers that can no longer be accepted, and queues job alerts for positions that match new filters. Two transactions
 * that save the same production conflict, so only one of them commits.
 */
export async function saveProduction(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  changed: StoredProduction,
): Promise<StoredProduction> {
  const { session } = transaction;
  const saved = derive({ ...changed, revision: (previous?.revision ?? 0) + 1 }, previous, deps.now());
  await deps.productions.replaceOne({ _id: saved._id }, saved, { session, upsert: true });
  if (!previous || publicFingerprint(deps, previous) !== publicFingerprint(deps, saved)) {
    await queuePublicChange(deps, transaction, { before: previous ? [previous] : [], after: [saved] });
  }
  if (previous) await endUnfillableOffers(deps, transaction, previous, saved);
  if (previous && givesCredits(previous) !== givesCredits(saved)) await markCrewStale(deps, transaction, saved._id);
  const announced = positionsToAnnounce(previous, saved);
  if (announced.length > 0) await queueAnnouncement(deps, transaction, saved, announced);
  return saved;
}

/** Saves the changes and tells the managers' open pages. For a change whose own event tells them, use `saveProduction`. */
export async function changeProduction(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  changes: Partial<StoredProduction>,
): Promise<StoredProduction> {
  const saved = await saveProduction(deps, transaction, production, { ...production, ...changes });
  await notifyManagers(transaction, saved);
  return saved;
}
