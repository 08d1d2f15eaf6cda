import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import { assertManages, isOwner } from '../model/access.ts';
import { productionNotFound, type StoredProduction } from '../model/production.ts';

export async function loadProduction(
  { productions }: Deps,
  { session }: Transaction,
  _id: string,
): Promise<StoredProduction> {
  const production = await productions.findOne({ _id }, { session });
  if (!production) throw productionNotFound();
  return production;
}

export async function loadManaged(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  id: string,
): Promise<StoredProduction> {
  const production = await loadProduction(deps, transaction, id);
  assertManages(user, production);
  return production;
}

/** For what only the owner may do: delete the production, and invite or remove colleagues. */
export async function loadOwned(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  id: string,
): Promise<StoredProduction> {
  const production = await loadProduction(deps, transaction, id);
  if (production.unlisted) assertManages(user, production);
  if (!isOwner(user, production)) throw forbidden('Kun den, der har oprettet produktionen, kan gøre det.');
  return production;
}

/** For a read, outside any transaction. */
export async function findManaged({ findProduction }: Deps, user: Identity, id: string): Promise<StoredProduction> {
  const production = await findProduction(id);
  if (!production) throw productionNotFound();
  assertManages(user, production);
  return production;
}
