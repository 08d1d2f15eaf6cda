import { type Addressed, fullName } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';
import type { FindOptions } from 'mongodb';
import type { ErasedUser } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { lockProduction, productionEventData, readProductions } from '../postings/index.ts';
import { anySpellingOf } from '../shared/address.ts';
import { WITHOUT_MESSAGE } from './absence.ts';
import { applicationsOf } from './application.ts';
import { ownApplicationsOf, ownRemovedApplicationsOf } from './applications/list-own-applications.ts';
import { removedApplicationsOf } from './applications/remove-applications.ts';
import { eraseFromGuests, exportFromGuests, renameInGuests } from './guests/personal-data.ts';
import { hiresOf } from './hire-records.ts';
import { settlePlaces } from './life-cycle/settle-places.ts';
import { addressId, offerRefusalsOf, offersOf } from './offer.ts';
import { offersFor } from './offers/read-offers.ts';
import { hasRefusedOffers } from './offers/refuse-offers.ts';
import { calendarLinksOf } from './terms/calendars.ts';

const only = (...fields: string[]): FindOptions => ({
  projection: Object.fromEntries(fields.map((field) => [field, 1])),
});

/** Applications to the user's productions are the applicants' data, and are left out. So are the links of offers. */
export async function exportFromHiring(deps: Deps, user: Addressed): Promise<object> {
  const userId = user.id;
  const written = await applicationsOf(deps)
    .find({ $or: [{ 'note.byId': userId }, { 'decision.byId': userId }], userId: { $ne: userId } })
    .toArray();
  // An answer without a login is put down to whoever has the offer's address.
  const answered = { 'answer.byId': userId, ...(user.unproven && { email: { $exists: false } }) };
  const sentFields = only('productionId', 'role', 'terms', 'message', 'status');
  return {
    applications: await ownApplicationsOf(deps, userId),
    removedApplications: await ownRemovedApplicationsOf(deps, userId),
    writtenOnApplications: written.map(({ _id, note, decision }) => ({
      applicationId: _id,
      note: note?.byId === userId ? note.text : undefined,
      message: decision?.byId === userId ? decision.message : undefined,
    })),
    offers: await offersFor(deps, user),
    offersSent: await offersOf(deps).find({ 'sender.userId': userId }, sentFields).toArray(),
    answersToOffers: await offersOf(deps).find(answered, only('answer.message')).toArray(),
    refusesOffers: await hasRefusedOffers(deps, user),
    hires: await hiresOf(deps).find({ userId }).toArray(),
    proposalsMade: await applicationsOf(deps).find({ 'proposal.byId': userId }, only('proposal')).toArray(),
    absencesMarked: await applicationsOf(deps)
      .find({ 'absence.byId': userId, userId: { $ne: userId } }, only('absence.message'))
      .toArray(),
    ...(await exportFromGuests(deps, user)),
    confirmedNoticeIds: await applicationsOf(deps).distinct('confirmedNoticeIds', { userId }),
    calendarLinkCreatedAt: (await calendarLinksOf(deps).findOne({ _id: userId }))?.createdAt,
  };
}

export async function renameInHiring(
  deps: Deps,
  transaction: Transaction,
  user: EventData<'user.updated'>,
): Promise<void> {
  const { session } = transaction;
  const { userId, fname, lname } = user;
  const name = fullName(user);
  await applicationsOf(deps).updateMany({ userId }, { $set: { fname, lname } }, { session });
  await hiresOf(deps).updateMany({ userId }, { $set: { name } }, { session });
  await offersOf(deps).updateMany({ userId }, { $set: { name } }, { session });
  await offersOf(deps).updateMany({ 'sender.userId': userId }, { $set: { 'sender.name': name } }, { session });
  await renameInGuests(deps, transaction, { userId, name });
}

/** Deletes the user's applications. The managers are told of each place that is free again, without the erased person's name. */
async function removeApplicationsOf(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const { session, emit } = transaction;
  const hires = await applicationsOf(deps).find({ userId, status: 'hired' }, { session }).toArray();
  await applicationsOf(deps).deleteMany({ userId }, { session });
  for (const { _id: applicationId, productionId, role } of hires) {
    // The applications of a deleted production can outlast it by a moment.
    if ((await readProductions(deps).countDocuments({ _id: productionId }, { session })) === 0) continue;
    const locked = await lockProduction(deps, transaction, productionId);
    const production = await settlePlaces(deps, transaction, locked, [role], { left: [role] });
    const applicant = { userId, name: ERASED_NAME };
    const withdrawn = { ...productionEventData(production), applicationId, role, applicant, wasHired: true };
    await emit('application.withdrawn', { id: applicationId, revision: production.revision }, withdrawn);
  }
}

export async function eraseFromHiring(
  deps: Deps,
  transaction: Transaction,
  { userId, email }: ErasedUser,
): Promise<void> {
  const options = { session: transaction.session };
  await removeApplicationsOf(deps, transaction, userId);
  await applicationsOf(deps).updateMany({ 'note.byId': userId }, { $unset: { note: true } }, options);
  await applicationsOf(deps).updateMany({ 'decision.byId': userId }, { $unset: { decision: true } }, options);
  await applicationsOf(deps).updateMany({ 'proposal.byId': userId }, { $unset: { 'proposal.message': true } }, options);
  await applicationsOf(deps).updateMany({ 'absence.byId': userId }, WITHOUT_MESSAGE, options);
  await eraseFromGuests(deps, transaction, { userId, email });
  await removedApplicationsOf(deps).deleteMany({ $or: [{ userId }, { ownerId: userId }] }, options);
  await hiresOf(deps).deleteMany({ userId }, options);
  await calendarLinksOf(deps).deleteOne({ _id: userId }, options);
  await offersOf(deps).deleteMany({ $or: [{ userId }, { email: anySpellingOf(email) }] }, options);
  await offersOf(deps).updateMany({ 'answer.byId': userId }, { $unset: { answer: true } }, options);
  const anonymous = { $set: { 'sender.name': ERASED_NAME }, $unset: { message: true } } as const;
  await offersOf(deps).updateMany({ 'sender.userId': userId }, anonymous, options);
  await offerRefusalsOf(deps).deleteMany({ _id: { $in: email ? [userId, addressId(email)] : [userId] } }, options);
}
