// The crew module keeps these two fields on the hire or the guest, so that they are deleted with it.
import type { CrewPlace } from '@filmhold/contracts/production/notice-audience';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import { applicationsOf, type Hire, type StoredApplication } from '../application.ts';
import { guestsOf } from '../guest.ts';

/** Resolves to the hire, or to null if the user has none with that id. */
export function setSharesContact(
  deps: Deps,
  { session }: Transaction,
  hire: Pick<Hire, '_id' | 'userId'>,
  sharesContact: boolean,
): Promise<StoredApplication | null> {
  return applicationsOf(deps).findOneAndUpdate({ ...hire, status: 'hired' }, { $set: { sharesContact } }, { session });
}

/** The places are one person's. Resolves to whether the notice had yet to be confirmed. */
export async function addConfirmedNotice(
  deps: Deps,
  { session }: Transaction,
  places: CrewPlace[],
  noticeId: string,
): Promise<boolean> {
  const theirs = { _id: { $in: places.map(({ _id }) => _id) } };
  const update = { $addToSet: { confirmedNoticeIds: noticeId } };
  const holders = places[0]?.userId ? applicationsOf(deps) : guestsOf(deps);
  return (await holders.updateMany(theirs, update, { session })).modifiedCount > 0;
}
