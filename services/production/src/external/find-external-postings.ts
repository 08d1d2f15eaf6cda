import { pageSize } from '@filmhold/contracts/limits';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { summaryOf } from '../productions/visible-to.ts';
import { linkKey } from './external-fields.ts';

export const findExternalPostings: Route<Deps, 'GET /api/admin/external-postings'> = async (deps, { query }) => {
  const found = await deps.productions
    .find({ originalLinkKey: linkKey(query.originalLink) })
    .limit(pageSize.max)
    .toArray();
  return { productions: found.map((production) => summaryOf(deps, production)) };
};
