import type { Deps } from '../deps.ts';
import { ownedBy, readProductions } from '../postings/index.ts';
import { takeoversOf } from './takeover.ts';

export async function exportFromTakeover(deps: Deps, userId: string): Promise<object> {
  const ownedIds = await readProductions(deps).distinct('_id', ownedBy(userId));
  const takeovers = await takeoversOf(deps)
    .find({ _id: { $in: ownedIds } })
    .toArray();
  return { takeovers: takeovers.map(({ _id, takenOverAt }) => ({ productionId: _id, takenOverAt })) };
}
