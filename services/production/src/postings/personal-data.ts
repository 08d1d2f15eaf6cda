import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { managedBy } from './access.ts';
import { productionsOf } from './production.ts';
import { summaryOf } from './summary.ts';

export async function exportFromPostings(deps: Deps, userId: string): Promise<object> {
  const managed = await productionsOf(deps).find(managedBy(userId)).toArray();
  return {
    productions: managed.map((production) => ({
      ...summaryOf(deps, production),
      crewPhone: production.crewPhone,
      producerContactInfo: production.producerContactInfo,
    })),
  };
}

/** Bypasses `saveProduction`, because nothing public or derived holds the name, and a producer may have hundreds. */
export async function renameInPostings(deps: Deps, { session }: Transaction, { userId, name }: Person): Promise<void> {
  await productionsOf(deps).updateMany(managedBy(userId), { $set: { 'managers.$.name': name } }, { session });
}
