import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { noticeChecksOf } from './notice-checks.ts';
import { noticesOf } from './notice.ts';

export async function exportFromCrew(deps: Deps, userId: string): Promise<object> {
  return {
    noticesWritten: await noticesOf(deps)
      .find({ 'author.userId': userId }, { projection: { sentTo: 0 } })
      .toArray(),
    noticesMailed: await noticesOf(deps).distinct('_id', { sentTo: userId }),
  };
}

export async function renameInCrew(deps: Deps, { session }: Transaction, { userId, name }: Person): Promise<void> {
  await noticesOf(deps).updateMany({ 'author.userId': userId }, { $set: { 'author.name': name } }, { session });
}

export async function eraseFromCrew(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await noticesOf(deps).deleteMany({ 'author.userId': userId }, { session });
  await noticesOf(deps).updateMany({ sentTo: userId }, { $pull: { sentTo: userId } }, { session });
  await noticeChecksOf(deps).updateMany({ userIds: userId }, { $pull: { userIds: userId } }, { session });
}
