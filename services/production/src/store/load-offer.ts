import type { Addressed, Identity } from '@filmhold/contracts/common/identity';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { isAddressee, isSecret, offerNotFound, type StoredOffer } from '../model/offer.ts';
import type { StoredProduction } from '../model/production.ts';
import { isOwnerSuspended } from '../model/status.ts';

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
  const offer = await deps.offers.findOne({ _id: id }, { session });
  const production = offer && (await deps.productions.findOne({ _id: offer.productionId }, { session }));
  if (!production) return undefined;
  const manages = user !== undefined && canManage(user, production);
  const isForThem = isSecret(offer.token, token) || (user !== undefined && isAddressee(offer, user));
  return manages || (isForThem && !isOwnerSuspended(production)) ? { offer, production, manages } : undefined;
}

export async function loadOffer(
  ...search: Parameters<typeof findOffer>
): Promise<NonNullable<Awaited<ReturnType<typeof findOffer>>>> {
  const found = await findOffer(...search);
  if (!found) throw offerNotFound();
  return found;
}
