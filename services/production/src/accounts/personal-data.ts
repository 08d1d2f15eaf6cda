import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { blockListsOf } from './blocks.ts';
import { mailChoicesOf } from './mail-choices.ts';
import { nameRevisionsOf } from './names.ts';
import { suspensionsOf } from './suspensions.ts';

export async function exportFromAccounts(deps: Deps, userId: string): Promise<object> {
  return {
    blockedIds: (await blockListsOf(deps).findOne({ _id: userId }))?.blockedIds ?? [],
    wantsNoticeMails: (await mailChoicesOf(deps).findOne({ _id: userId }))?.wanted ?? true,
  };
}

export async function eraseFromAccounts(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await suspensionsOf(deps).deleteOne({ _id: userId }, { session });
  await mailChoicesOf(deps).deleteOne({ _id: userId }, { session });
  await nameRevisionsOf(deps).deleteOne({ _id: userId }, { session });
  await blockListsOf(deps).deleteOne({ _id: userId }, { session });
  await blockListsOf(deps).updateMany({ blockedIds: userId }, { $pull: { blockedIds: userId } }, { session });
}
