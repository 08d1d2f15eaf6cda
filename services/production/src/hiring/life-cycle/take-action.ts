import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import type { StoredApplication } from '../application.ts';
import type { StoredOffer } from '../offer.ts';
import { endOffers } from './end-offers.ts';
import { saveApplications } from './save-applications.ts';
import { settlePlaces } from './settle-places.ts';
import { type Action, applicationAfter, offerEffectOf, stateOf } from './table.ts';

export interface Change {
  before: StoredApplication | null;
  /** This is the application with whatever the action changes, apart from its state. */
  changed: StoredApplication;
}

interface Outcome {
  production: StoredProduction;
  /** These are the applications as they are now stored, by id. Those that the action removed are absent. */
  saved: Map<string, StoredApplication>;
  endedOffers: StoredOffer[];
}

/**
 * Does what the table says to these people, and all that follows for their offers and the position's places. The caller
 * must hold the production's lock, has checked that a new hire has a place, and emits the action's own events.
 */
export async function takeAction(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  action: Action,
  changes: Change[],
): Promise<Outcome> {
  const steps = changes.map(({ before, changed }) => ({
    before,
    changed,
    after: applicationAfter(action, before, changed),
  }));
  const saved = await saveApplications(deps, transaction, production, steps);

  const effect = offerEffectOf(action);
  const byRole = Map.groupBy(changes, ({ changed }) => changed.role);
  const theirs = [...byRole].map(([role, there]) => ({
    role,
    userId: { $in: there.map(({ changed }) => changed.userId) },
  }));
  const endedOffers = effect === 'stays' ? [] : await endOffers(deps, transaction, production, { $or: theirs }, effect);

  const onCrew = steps.filter(({ before, after }) => [before, after].some((each) => stateOf(each) === 'hired'));
  if (onCrew.length === 0) return { production, saved, endedOffers };
  const roles = onCrew.map(({ changed }) => changed.role);
  const joined = onCrew
    .filter(({ before }) => stateOf(before) !== 'hired')
    .map(({ changed: { role, terms } }) => ({ role, days: terms?.days ?? [] }));
  const left = onCrew.filter(({ after }) => stateOf(after) !== 'hired').map(({ changed }) => changed.role);
  return { production: await settlePlaces(deps, transaction, production, roles, { joined, left }), saved, endedOffers };
}
