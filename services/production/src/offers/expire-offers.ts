import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredOffer } from '../model/offer.ts';
import { emitAnswer } from './answers.ts';

function expireNext(deps: Deps, due: Filter<StoredOffer>): Promise<void> {
  return deps.transact(async (transaction) => {
    const { session } = transaction;
    const update = { $set: { status: 'expired' } } as const;
    const offer = await deps.offers.findOneAndUpdate(due, update, { session, returnDocument: 'after' });
    const production = offer && (await deps.productions.findOne({ _id: offer.productionId }, { session }));
    if (production) await emitAnswer(transaction, production, offer, 'expired');
  });
}

export async function expireOffers(deps: Deps): Promise<void> {
  const due = { status: 'open', expiresAt: { $lte: deps.now() } } as const;
  while (await deps.offers.findOne(due, { projection: { _id: 1 } })) await expireNext(deps, due);
}
