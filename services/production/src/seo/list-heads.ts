import type { Query } from '@filmhold/contracts/calls';
import { callUrl } from '@filmhold/contracts/common/call-address';
import type { PageHead } from '@filmhold/contracts/common/page-head';
import { listQuery } from '@filmhold/contracts/production/calls/productions';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { endsBeforeItBegins, findFeatured, findProductions } from '../search/index.ts';
import { describeSearch, SITE_DESCRIPTION, SLOGAN } from './page-text.ts';
import { feedPath, filterParams, listPath } from './urls.ts';

type Search = Query<'GET /api/productions'>;

const NO_FILTERS = listQuery.parse({});

function baseHead({ settings: { PUBLIC_URL } }: Deps, search: Search): PageHead {
  return {
    title: describeSearch(search),
    description: SITE_DESCRIPTION,
    canonical: PUBLIC_URL + listPath(search, search.page),
    indexable: false,
    sharePicture: PUBLIC_URL + callUrl('GET /api/pages/card.png'),
    feed: PUBLIC_URL + feedPath(search),
    firstData: {},
  };
}

async function listHead(deps: Deps, search: Search): Promise<PageHead> {
  const list = await findProductions(deps, search);
  const [first] = list.productions;
  const { from, to, sort } = search;
  const query = { ...filterParams(search), from, to, sort, page: search.page ?? 1, limit: pageSize.productions };
  return {
    ...baseHead(deps, search),
    // Words, dates and empty lists give endless URLs, so search engines should not index them.
    indexable: !(from ?? to ?? sort) && (first ? !search.q : listPath(search, search.page) === listPath({})),
    mainImageId: fileIdIn(first?.img ?? '', 'image'),
    firstData: { [callUrl('GET /api/productions', {}, query)]: { success: true, ...list } },
  };
}

export const productionsHead: Route<Deps, 'GET /api/pages/productions'> = async (deps, { query }) => {
  const search = listQuery.safeParse({ ...query, role: query.role || query.skills });
  const isValid = search.success && !endsBeforeItBegins(search.data);
  return { page: isValid ? await listHead(deps, search.data) : baseHead(deps, NO_FILTERS) };
};

export const frontHead: Route<Deps, 'GET /api/pages/front'> = async (deps) => {
  const [head, featured] = await Promise.all([listHead(deps, NO_FILTERS), findFeatured(deps)]);
  const firstData = { ...head.firstData, [callUrl('GET /api/featured-productions')]: { success: true, ...featured } };
  return {
    page: { ...head, title: SLOGAN, canonical: `${deps.settings.PUBLIC_URL}/`, firstData },
  };
};
