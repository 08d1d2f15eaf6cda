import type { Addressed, Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Commit } from '@filmhold/service-kit/http/idempotency';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../../deps.ts';
import {
  canManage,
  inTurn,
  readProductions,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
} from '../../postings/index.ts';
import { isAddressee, isSecret, offerNotFound, offersOf, type StoredOffer } from '../offer.ts';

interface Asking {
  id: string;
  user: Pick<Identity, keyof Addressed | 'admin'> | undefined;
  token?: string | null;
}

/** An offer is read by its addressee, the managers, and whoever has its link. To anyone else it does not exist. */
export async function findOffer(
  deps: Deps,
  { id, user, token }: Asking,
  session?: ClientSession,
): Promise<{ offer: StoredOffer; production: StoredProduction; manages: boolean } | undefined> {
  const offer = await offersOf(deps).findOne({ _id: id }, { session });
  const production =
    offer &&
    (await readProductions(deps).findOne({ _id: offer.productionId }, { session, projection: WITHOUT_INDEX_FIELDS }));
  if (!production) return undefined;
  const manages = user !== undefined && canManage(user, production);
  const isForThem = isSecret(offer.token, token) || (user !== undefined && isAddressee(offer, user));
  return manages || (isForThem && !production.ownerSuspended) ? { offer, production, manages } : undefined;
}

export async function loadOffer(
  ...search: Parameters<typeof findOffer>
): Promise<NonNullable<Awaited<ReturnType<typeof findOffer>>>> {
  const found = await findOffer(...search);
  if (!found) throw offerNotFound();
  return found;
}

/** Runs a change of an offer in its production's turn, with the offer as it is by then. */
export function inOffersTurn<Result>(
  deps: Deps,
  commit: Commit<Result>,
  { _id, productionId }: StoredOffer,
  work: (transaction: Transaction, production: StoredProduction, offer: StoredOffer) => Promise<Result>,
): Promise<Result> {
  return inTurn(deps, commit, productionId, async (transaction, production) => {
    const offer = await offersOf(deps).findOne({ _id }, { session: transaction.session });
    if (!offer) throw offerNotFound();
    return work(transaction, production, offer);
  });
}
