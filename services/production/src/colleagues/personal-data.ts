import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { ErasedUser } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { changeProduction, readProductions } from '../postings/index.ts';
import { anySpellingOf, isSameAddress } from '../shared/address.ts';
import { colleagueAddressesOf } from './set-colleagues.ts';

export async function exportFromColleagues(deps: Deps, user: Addressed): Promise<object> {
  const invitedTo = await readProductions(deps)
    .find({ 'invitations.email': anySpellingOf(provenAddress(user)) })
    .toArray();
  return {
    invitations: invitedTo.map(({ _id, title }) => ({ productionId: _id, productionTitle: title })),
    addressAsColleague: (await colleagueAddressesOf(deps).findOne({ _id: user.id }))?.email,
  };
}

export async function changeColleagueAddress(
  deps: Deps,
  { session }: Transaction,
  userId: string,
  email: string,
): Promise<void> {
  await colleagueAddressesOf(deps).updateOne({ _id: userId }, { $set: { email } }, { session });
}

export async function eraseFromColleagues(
  deps: Deps,
  transaction: Transaction,
  { userId, email }: ErasedUser,
): Promise<void> {
  const { session } = transaction;
  await colleagueAddressesOf(deps).deleteOne({ _id: userId }, { session });
  const invitedTo = await readProductions(deps)
    .find({ 'invitations.email': anySpellingOf(email) }, { session })
    .toArray();
  for (const production of invitedTo) {
    const invitations = production.invitations.filter((invitation) => !isSameAddress(invitation.email, email));
    await changeProduction(deps, transaction, production, { invitations });
  }
}
