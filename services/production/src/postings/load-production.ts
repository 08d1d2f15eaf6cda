import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { batchedById } from '../shared/batched-reads.ts';
import { assertManages, isOwner, managedBy } from './access.ts';
import { productionNotFound, productionsOf, type StoredProduction, WITHOUT_INDEX_FIELDS } from './production.ts';

/** Reads a production for display, outside any transaction. The index fields are left out, so never save the result. */
export const findProduction = batchedById(productionsOf, WITHOUT_INDEX_FIELDS);

export async function loadProduction(deps: Deps, { session }: Transaction, _id: string): Promise<StoredProduction> {
  const production = await productionsOf(deps).findOne({ _id }, { session });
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

/** Use this for what only the owner may do: delete the production, and invite or remove colleagues. */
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

/** Use this for a read outside any transaction. */
export async function findManaged(deps: Deps, user: Identity, id: string): Promise<StoredProduction> {
  const production = await findProduction(deps, id);
  if (!production) throw productionNotFound();
  assertManages(user, production);
  return production;
}

export async function managesOneOf(
  deps: Deps,
  userId: string,
  ids: string[],
  session?: ClientSession,
): Promise<boolean> {
  const theirs = { _id: { $in: ids }, ...managedBy(userId) };
  return (await productionsOf(deps).findOne(theirs, { session, projection: { _id: 1 } })) !== null;
}
