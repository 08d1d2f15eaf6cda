import type { Filter } from 'mongodb';
import type { Deps } from '../../deps.ts';
import { readProductions } from '../../postings/index.ts';
import { emitAnswer } from './answers.ts';
import { offersOf, type StoredOffer } from './offer.ts';

function expireNext(deps: Deps, due: Filter<StoredOffer>): Promise<void> {
  return deps.transact(async (transaction) => {
    const { session } = transaction;
    const update = { $set: { status: 'expired' } } as const;
    const offer = await offersOf(deps).findOneAndUpdate(due, update, { session, returnDocument: 'after' });
    const production = offer && (await readProductions(deps).findOne({ _id: offer.productionId }, { session }));
    if (production) await emitAnswer(transaction, production, offer, 'expired');
  });
}

export async function expireOffers(deps: Deps): Promise<void> {
  const due = { status: 'open', expiresAt: { $lte: deps.now() } } as const;
  while (await offersOf(deps).findOne(due, { projection: { _id: 1 } })) await expireNext(deps, due);
}
