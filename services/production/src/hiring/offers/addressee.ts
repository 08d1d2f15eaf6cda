import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { conflict, forbidden, invalid, notFound } from '@filmhold/service-kit/refusal';
import { isSuspended, loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, managesOneOf, type StoredProduction } from '../../postings/index.ts';
import { isSameAddress } from '../../shared/address.ts';
import { createHook } from '../../shared/hooks.ts';
import { applicationsOf } from '../application.ts';
import { hiresOf } from '../hire-records.ts';
import { stateAfter } from '../life-cycle/table.ts';
import { addressId, offerRefusalsOf, type StoredOffer, type WantedOffer } from '../offer.ts';

/** Asks for the name on a profile that the viewer may see. */
export const nameOnProfile = createHook<
  [transaction: Transaction, viewerId: string, userId: string],
  string | undefined
>();

/** Finds the name of someone whom the user has hired, has an application from, or can see in the directory. */
export async function findKnownName(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  userId: string,
): Promise<string | undefined> {
  const { session } = transaction;
  const options = { session, projection: { productionId: 1, name: 1, fname: 1, lname: 1 } };
  const hires = await hiresOf(deps).find({ userId }, options).toArray();
  const applications = await applicationsOf(deps).find({ userId }, options).toArray();
  const known = [...hires, ...applications.map((each) => ({ productionId: each.productionId, name: fullName(each) }))];
  const productionIds = known.map(({ productionId }) => productionId);
  if (await managesOneOf(deps, user.id, productionIds, session)) return known[0]?.name;
  return (await nameOnProfile(deps, transaction, user.id, userId))[0];
}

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
  if (await offerRefusalsOf(deps).findOne({ _id: userId }, { session })) {
    throw forbidden(`${name} tager ikke imod tilbud.`, 'refuses_offers');
  }
  if (await isSuspended(deps, session, userId)) throw conflict('unreachable', `${name} kan ikke kontaktes lige nu.`);
  stateAfter('offer', await applicationsOf(deps).findOne({ productionId: production._id, userId, role }, { session }));
  return { userId, name };
}

/**
 * The reply must not give away whether an address has an account, so that is not looked up. The mail service drops what
 * must not be sent.
 */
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
  const refusal = await offerRefusalsOf(deps).findOne({ _id: addressId(email) }, { session: transaction.session });
  return { email, name, unsent: refusal ? true : undefined };
}

/**
 * Finds the account that an offer was sent to, also by its address, so that a block holds when the reader is not logged
 * in.
 */
export async function addresseeAccountOf({ ask }: Deps, { userId, email }: StoredOffer): Promise<string | undefined> {
  if (userId || !email) return userId;
  return (await ask('auth/account-by-address', { email })).userId ?? undefined;
}
