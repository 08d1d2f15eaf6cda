import type { Identity } from '@filmhold/contracts/common/identity';
import type { SavedPosting } from '@filmhold/contracts/production/calls/saved-postings';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { maySee } from '../hiring/index.ts';
import {
  openPositions,
  placeOf,
  productionNotFound,
  readProductions,
  type StoredProduction,
  summaryOf,
  UNDATED,
  WITHOUT_INDEX_FIELDS,
} from '../postings/index.ts';
import { collection } from '../shared/collection.ts';

/** A user's saved postings, in the order saved. Some may have been deleted or hidden since. */
export interface SavedList {
  /** The user's id. */
  _id: string;
  productionIds: string[];
}

export const savedListsOf = collection<SavedList>('saved_lists');

/** The posting that was saved last comes first. */
async function loadSaved(deps: Deps, user: Identity, session?: ClientSession): Promise<StoredProduction[]> {
  const { productionIds = [] } = (await savedListsOf(deps).findOne({ _id: user.id }, { session })) ?? {};
  const found = await readProductions(deps)
    .find({ _id: { $in: productionIds } }, { session, projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  const visible: StoredProduction[] = [];
  for (const production of found) if (await maySee(deps, user, production, session)) visible.push(production);
  return visible.toSorted((one, other) => productionIds.indexOf(other._id) - productionIds.indexOf(one._id));
}

function savedPostingOf(deps: Deps, production: StoredProduction): SavedPosting {
  const { id, title, status, deadline, shootStart, shootEnd, shootDays } = summaryOf(deps, production);
  const labels = status === 'open' ? openPositions(production).map(({ role }) => roleLabel(role)) : [];
  return {
    id,
    title,
    status,
    deadline,
    shootStart,
    shootEnd,
    shootDays,
    place: placeOf(production),
    openPositions: labels,
  };
}

const urgencyOf = ({ status, deadline }: SavedPosting): string => (status === 'open' ? `0${deadline ?? UNDATED}` : '1');

export const listSavedPostings: Route<Deps, 'GET /api/saved-postings'> = async (deps, { user }) => {
  const postings = (await loadSaved(deps, user)).map((production) => savedPostingOf(deps, production));
  return { postings: postings.toSorted((one, other) => urgencyOf(one).localeCompare(urgencyOf(other))) };
};

export const savePosting: Route<Deps, 'PUT /api/saved-postings/:id'> = (deps, { user, params: { id }, commit }) =>
  commit(async ({ session }) => {
    const production = await readProductions(deps).findOne({ _id: id }, { session, projection: WITHOUT_INDEX_FIELDS });
    if (!production || !(await maySee(deps, user, production, session))) throw productionNotFound();
    // What the user can no longer see is dropped here, so that it takes no place.
    const others = (await loadSaved(deps, user, session)).map(({ _id }) => _id).filter((other) => other !== id);
    if (others.length >= maxCount.savedPostings) {
      throw conflict(
        'too_many_saved',
        `Du kan højst gemme ${maxCount.savedPostings} opslag. Fjern et af de gemte først.`,
      );
    }
    const productionIds = [...others.toReversed(), id];
    await savedListsOf(deps).replaceOne({ _id: user.id }, { productionIds }, { session, upsert: true });
    return { message: 'Opslaget er gemt.' };
  });

export const unsavePosting: Route<Deps, 'DELETE /api/saved-postings/:id'> = (deps, { user, params, commit }) =>
  commit(async ({ session }) => {
    await savedListsOf(deps).updateOne({ _id: user.id }, { $pull: { productionIds: params.id } }, { session });
    return { message: 'Opslaget er fjernet fra dine gemte.' };
  });

export async function exportFromSavedPostings(deps: Deps, userId: string): Promise<object> {
  return { savedProductionIds: (await savedListsOf(deps).findOne({ _id: userId }))?.productionIds ?? [] };
}

export async function eraseFromSavedPostings(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await savedListsOf(deps).deleteOne({ _id: userId }, { session });
}
