import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { savedListsOf } from './saved-postings.ts';

export async function exportFromSavedPostings(deps: Deps, userId: string): Promise<object> {
  return { savedProductionIds: (await savedListsOf(deps).findOne({ _id: userId }))?.productionIds ?? [] };
}

export async function eraseFromSavedPostings(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await savedListsOf(deps).deleteOne({ _id: userId }, { session });
}
