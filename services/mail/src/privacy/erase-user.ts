import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Document } from 'mongodb';
import type { Deps } from '../deps.ts';
import { UNSENT } from '../model/mail.ts';
import { mailsToOrFrom } from './personal-data.ts';

export const eraseUser: EventHandler<Deps, 'user.deleted'> = async (deps, { data: { userId, email } }, { session }) => {
  const { recipients, sendLog, applicationBatches } = deps;
  await recipients.deleteOne({ _id: userId }, { session });
  // The event has the address only if the account had proven it. Otherwise its mail may be someone else's.
  const addresses = email ? [email] : [];
  await sendLog.deleteMany(
    { $or: [...mailsToOrFrom(userId, addresses), { ...UNSENT, dependsOn: userId }] },
    { session },
  );
  await sendLog.updateMany(
    { ...UNSENT, 'ifErased.userId': userId },
    [{ $set: { letter: '$ifErased.letter' } }, { $unset: 'ifErased' }],
    { session },
  );

  await applicationBatches.deleteOne({ _id: userId }, { session });
  const theirs: Document = { $or: [{ 'applicant.userId': userId }, { ownerId: userId }] };
  await applicationBatches.updateMany(
    { arrivals: { $elemMatch: theirs } },
    { $pull: { arrivals: theirs } },
    { session },
  );
  await deps.firstApplicationMarkers.deleteMany({ ownerId: userId }, { session });
  await deps.blockLists.deleteOne({ _id: userId }, { session });
  await deps.blockLists.updateMany({ blockedIds: userId }, { $pull: { blockedIds: userId } }, { session });
  await deps.subscriptions.deleteMany({ userId }, { session });
  // A guest's wish to get no mails is kept, since others can still add the address.
  await deps.subscriptions.deleteMany(
    { userId: { $in: addresses.map(guestAddressId) }, chosenAt: { $exists: false } },
    { session },
  );
  await deps.lastKnownStates.deleteMany({ userId }, { session });
};
