import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { noticesOf } from './notice.ts';

export async function exportFromCrew(deps: Deps, userId: string): Promise<object> {
  return { noticesWritten: await noticesOf(deps).find({ 'author.userId': userId }).toArray() };
}

export async function renameInCrew(deps: Deps, { session }: Transaction, { userId, name }: Person): Promise<void> {
  await noticesOf(deps).updateMany({ 'author.userId': userId }, { $set: { 'author.name': name } }, { session });
}

export async function eraseFromCrew(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await noticesOf(deps).deleteMany({ 'author.userId': userId }, { session });
}
