import type { Identity } from '@filmhold/contracts/common/identity';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { conflict, forbidden, invalid, notFound } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import { isSameAddress } from '../model/address.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { addressId, type StoredOffer, type WantedOffer } from '../model/offer.ts';
import type { StoredProduction } from '../model/production.ts';
import { isSuspended, loadBlocks } from './barriers.ts';
import { findKnownName } from './known-people.ts';

type Addressee = Pick<StoredOffer, 'userId' | 'email' | 'name' | 'unsent'>;

async function knownAddressee(
  deps: Deps,
  transaction: Transaction,
  { user, production }: { user: Identity; production: StoredProduction },
  { userId, role }: { userId: string; role: RoleId },
): Promise<Addressee> {
  const { session } = transaction;
  if (production.managers.some((manager) => manager.userId === userId)) {
    throw invalid('Du kan ikke sende et tilbud til en, der selv står for produktionen.');
  }
  const name = await findKnownName(deps, transaction, user, userId);
  if (!name || (await isErased(deps.db, userId, session))) throw notFound('Personen blev ikke fundet.');
  if (isBlockedFrom(production, userId, await loadBlocks(deps, [userId], session))) {
    throw forbidden(`Du kan ikke sende et tilbud til ${name}.`, 'blocked');
  }
  if (await deps.offerRefusals.findOne({ _id: userId }, { session })) {
    throw forbidden(`${name} tager ikke imod tilbud.`, 'refuses_offers');
  }
  if (await isSuspended(deps, session, userId)) throw conflict('unreachable', `${name} kan ikke kontaktes lige nu.`);
  if (await deps.hires.findOne({ userId, productionId: production._id, role }, { session })) {
    throw conflict('already_hired', `${name} er allerede hyret til stillingen. Foreslå nye vilkår i stedet.`);
  }
  return { userId, name };
}

/** Nothing about an address is looked up that the reply could give away. The mail service drops what must not be sent. */
export async function addresseeOf(
  deps: Deps,
  transaction: Transaction,
  from: { user: Identity; production: StoredProduction },
  { userId, email, name, role }: WantedOffer,
): Promise<Addressee> {
  if (userId && email) throw invalid('Send tilbuddet enten til en person eller til en email.', 'email');
  if (userId) return knownAddressee(deps, transaction, from, { userId, role });
  if (!email) return { name };
  if (isSameAddress(email, from.user.email)) throw invalid('Du kan ikke sende et tilbud til dig selv.', 'email');
  const refusal = await deps.offerRefusals.findOne({ _id: addressId(email) }, { session: transaction.session });
  return { email, name, unsent: refusal ? true : undefined };
}
