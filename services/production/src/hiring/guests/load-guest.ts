import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Commit } from '@filmhold/service-kit/http/idempotency';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../../deps.ts';
import { inTurn, readProductions, type StoredProduction, WITHOUT_INDEX_FIELDS } from '../../postings/index.ts';
import { guestsOf, type StoredGuest } from '../guest.ts';

export interface GuestCase {
  guest: StoredGuest;
  production: StoredProduction;
}

const deadLink = (): Refusal => notFound('Linket virker ikke. Spørg produktionen, om du stadig er på holdet.');

/** A link shows nothing while the owner is suspended, since what it shows may be the reason. */
export async function findGuest(deps: Deps, token: string, session?: ClientSession): Promise<GuestCase | undefined> {
  const guest = await guestsOf(deps).findOne({ token }, { session });
  const production =
    guest &&
    (await readProductions(deps).findOne({ _id: guest.productionId }, { session, projection: WITHOUT_INDEX_FIELDS }));
  return production && !production.ownerSuspended ? { guest, production } : undefined;
}

export async function loadGuest(...search: Parameters<typeof findGuest>): Promise<GuestCase> {
  const found = await findGuest(...search);
  if (!found) throw deadLink();
  return found;
}

/** Runs a guest's own change in their production's turn, with the guest as they are by then. */
export function inGuestsTurn<Result>(
  deps: Deps,
  commit: Commit<Result>,
  { _id, productionId, token }: StoredGuest,
  work: (transaction: Transaction, found: GuestCase) => Promise<Result>,
): Promise<Result> {
  return inTurn(deps, commit, productionId, async (transaction, production) => {
    const guest = await guestsOf(deps).findOne({ _id, token }, { session: transaction.session });
    if (!guest) throw deadLink();
    return work(transaction, { guest, production });
  });
}
