import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { Result } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { readProductions, type StoredProduction, summaryOf, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';

export async function findFeatured(deps: Deps): Promise<Result<'GET /api/featured-productions'>> {
  const featured = await readProductions(deps)
    .find({ featuredAt: { $exists: true }, endedAt: { $exists: false }, hidden: false })
    .project<StoredProduction>(WITHOUT_INDEX_FIELDS)
    .sort({ featuredAt: -1 })
    .limit(MAX_PAGE_SIZE)
    .toArray();
  return { productions: featured.map((production) => summaryOf(deps, production)) };
}
