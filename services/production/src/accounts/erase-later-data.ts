import type { Transaction } from '@filmhold/service-kit/database/transact';
import { ERASED_NAME, TOMBSTONES } from '@filmhold/service-kit/erasure/tombstones';
import type { Deps } from '../deps.ts';
import { removeProfile } from '../store/save-profile.ts';

/** Bookings, the profile and saved postings, which release 0.1.0 does not know to erase. It is safe to run twice. */
export async function eraseLaterData(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const options = { session: transaction.session };
  await removeProfile(deps, transaction, userId);
  await deps.profileReports.deleteMany({ 'person.userId': userId }, options);
  await deps.hires.deleteMany({ userId }, options);
  await deps.offers.deleteMany({ userId }, options);
  await deps.offers.updateMany({ 'answer.byId': userId }, { $unset: { answer: true } }, options);
  const anonymous = { $set: { 'sender.name': ERASED_NAME }, $unset: { message: true } } as const;
  await deps.offers.updateMany({ 'sender.userId': userId }, anonymous, options);
  await deps.reports.updateMany({ 'offer.sender.userId': userId }, { $unset: { offer: true } }, options);
  await deps.applications.updateMany({ 'proposal.byId': userId }, { $unset: { 'proposal.message': true } }, options);
  await deps.notices.deleteMany({ 'author.userId': userId }, options);
  await deps.offerRefusals.deleteOne({ _id: userId }, options);
  await deps.calendarLinks.deleteOne({ _id: userId }, options);
  await deps.savedLists.deleteOne({ _id: userId }, options);
}

const UNCHECKED = { checked: { $exists: false } };

/** A replica of release 0.1.0 may have handled an erasure, during a rollout or after a rollback. So each is done again. */
export async function repeatErasures(deps: Deps): Promise<void> {
  const tombstones = deps.db.collection<{ _id: string; checked?: true }>(TOMBSTONES);
  for (const _id of await tombstones.distinct('_id', UNCHECKED)) {
    await deps.transact(async (transaction) => {
      await eraseLaterData(deps, transaction, _id);
      await tombstones.updateOne({ _id }, { $set: { checked: true } }, { session: transaction.session });
    });
  }
}
