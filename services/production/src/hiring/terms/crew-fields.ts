// The crew module keeps these two fields on the hire, so that they are deleted with it.
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import { applicationsOf, type Hire, type StoredApplication } from '../application.ts';

/** Resolves to the hire, or to null if the user has none with that id. */
export function setSharesContact(
  deps: Deps,
  { session }: Transaction,
  hire: Pick<Hire, '_id' | 'userId'>,
  sharesContact: boolean,
): Promise<StoredApplication | null> {
  return applicationsOf(deps).findOneAndUpdate({ ...hire, status: 'hired' }, { $set: { sharesContact } }, { session });
}

/** Resolves to whether the notice had yet to be confirmed. */
export async function addConfirmedNotice(
  deps: Deps,
  { session }: Transaction,
  hires: Hire[],
  noticeId: string,
): Promise<boolean> {
  const theirs = { _id: { $in: hires.map(({ _id }) => _id) } };
  const update = { $addToSet: { confirmedNoticeIds: noticeId } };
  return (await applicationsOf(deps).updateMany(theirs, update, { session })).modifiedCount > 0;
}
