import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { guestsOf, type StoredGuest } from '../guest.ts';

type Caller = Pick<Incoming<'GET /api/contacts'>, 'user' | 'limit'>;

const ADDRESSES_A_DAY = 200;
const GUESTS_PER_ADDRESS = 5;

const ADDRESS_LIMIT: Limit = {
  name: 'guest-addresses',
  max: ADDRESSES_A_DAY,
  windowMs: DAY,
  message: `Du kan højst tilføje ${ADDRESSES_A_DAY} gæster med email i døgnet. Uden email kan du tilføje flere.`,
};

/** Each change is mailed, so it is counted for whoever makes it and the person whom it concerns. */
export const CHANGE_LIMIT: Limit = {
  name: 'crew-changes',
  max: 20,
  windowMs: DAY,
  message: 'Der er ændret mange gange for den samme person i dag.',
};

/** Counts the new addresses against the caller's daily limit, unless `work` fails. */
export async function withinGuestLimit<Made>(
  { user, limit }: Caller,
  wanted: { email?: string | null }[],
  work: () => Promise<Made>,
): Promise<Made> {
  const addresses = wanted.filter(({ email }) => email).length;
  const use = addresses > 0 ? await limit(ADDRESS_LIMIT, user.id, addresses) : undefined;
  try {
    return await work();
  } catch (error) {
    void use?.giveBack();
    throw error;
  }
}

/** Call this when the guests have been stored with new addresses. Each of them gets a mail of their own for every notice. */
export async function assertMayBeMailed(
  deps: Deps,
  { session }: Transaction,
  { _id: productionId, ownerSuspended }: StoredProduction,
  guests: StoredGuest[],
): Promise<void> {
  const addressId = { $in: guests.flatMap((guest) => guest.addressId ?? []) };
  if (addressId.$in.length === 0) return;
  if (ownerSuspended)
    throw conflict('production_hidden', 'Produktionen er skjult lige nu, så gæster kan ikke få mails.');
  const sharing = await guestsOf(deps).find({ productionId, addressId }, { session }).toArray();
  const groups = Map.groupBy(sharing, (guest) => guest.addressId).values();
  const [crowded] = groups.find(({ length }) => length > GUESTS_PER_ADDRESS) ?? [];
  if (crowded) throw invalid(`${crowded.email} kan højst stå ved ${GUESTS_PER_ADDRESS} personer på holdet.`, 'email');
}
