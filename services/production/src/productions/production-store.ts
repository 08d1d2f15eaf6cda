import type { Transaction } from '@filmhold/service-kit/database/transact';
import { announceLater } from '../alerts/announce-productions.ts';
import type { Deps } from '../deps.ts';
import { countFacetChange } from '../listing/facet-counts.ts';
import { facetsOf } from '../listing/facets.ts';
import { notePublicChange } from '../listing/public-changes.ts';
import { derive } from './derive.ts';
import { productionNotFound, type StoredProduction } from './production.ts';
import { openPositions } from './status.ts';
import { summaryOf } from './summary.ts';

function publicFace(deps: Deps, production: StoredProduction): string {
  return JSON.stringify([summaryOf(deps, production), production.hidden, production.endedAt]);
}

export async function loadProduction(
  { productions }: Deps,
  { session }: Transaction,
  _id: string,
): Promise<StoredProduction> {
  const production = await productions.findOne({ _id }, { session });
  if (!production) throw productionNotFound();
  return production;
}

/**
 * The one way to write a production. It keeps the lists, their counts and the timed duties in step, and alerts those
 * for whom it has become a match. As it is a write, two transactions on one production never both commit.
 */
export async function saveProduction(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  changed: StoredProduction,
): Promise<StoredProduction> {
  const { session } = transaction;
  const saved = derive({ ...changed, revision: (previous?.revision ?? 0) + 1 }, previous, deps.now());
  await deps.productions.replaceOne({ _id: saved._id }, saved, { session, upsert: true });
  await countFacetChange(deps, session, previous?.facets ?? [], saved.facets);
  if (!previous || publicFace(deps, previous) !== publicFace(deps, saved)) {
    await notePublicChange(deps, session, previous ? [previous, saved] : [saved]);
  }

  const known = new Set(previous?.facets);
  const isNews = (facet: string): boolean => !known.has(facet);
  const news = openPositions(saved).filter((position) => facetsOf(saved, [position]).some(isNews));
  if (saved.facets.length > 0 && news.length > 0) await announceLater(deps, transaction, saved, news);
  return saved;
}

export function changeProduction(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  changes: Partial<StoredProduction>,
): Promise<StoredProduction> {
  return saveProduction(deps, transaction, production, { ...production, ...changes });
}
