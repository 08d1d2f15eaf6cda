import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

/** A copy of whether someone wants a crew's mails. The mail service owns the choice. Without a copy, they do. */
interface MailChoice {
  /** A user's id, or the id of a guest's address. */
  _id: string;
  wanted: boolean;
  revision: number;
}

export const mailChoicesOf = collection<MailChoice>('notice_mail_choices');

/** Resolves to false if a later revision has come first. */
export async function storeMailChoice(deps: Deps, { session }: Transaction, choice: MailChoice): Promise<boolean> {
  const { _id, revision } = choice;
  const isOutdated = await mailChoicesOf(deps).findOne({ _id, revision: { $gte: revision } }, { session });
  if (isOutdated || (await isErased(deps.db, _id, session))) return false;
  await mailChoicesOf(deps).replaceOne({ _id }, choice, { session, upsert: true });
  return true;
}

export async function mailsOffAmong(deps: Deps, ids: string[], session?: ClientSession): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  return new Set(await mailChoicesOf(deps).distinct('_id', { _id: { $in: ids }, wanted: false }, { session }));
}
