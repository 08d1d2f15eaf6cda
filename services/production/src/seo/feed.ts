import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import * as pages from '@filmhold/contracts/production/pages';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { findProductions } from '../search/index.ts';
import { describeSearch, openPositionsIn, postingAsHtml, SITE_DESCRIPTION } from './page-text.ts';
import { feedPath, listPath } from './urls.ts';
import { xmlDocument } from './xml.ts';

const RSS = 'application/rss+xml';

function itemOf(publicUrl: string, production: ProductionSummary): object {
  const link = publicUrl + pages.production(production.id);
  const positions = openPositionsIn(production);
  return {
    title: onOneLine(production.title),
    link,
    guid: link,
    pubDate: new Date(production.listedAt).toUTCString(),
    category: positions.map(({ label }) => label),
    description: postingAsHtml(production, positions),
  };
}

export const feed: Route<Deps, 'GET /produktioner.rss'> = async (deps, { query, response }) => {
  const { PUBLIC_URL } = deps.settings;
  const { productions } = await findProductions(deps, { ...query, page: 1, limit: MAX_PAGE_SIZE });
  const channel = {
    title: `${describeSearch(query)} · Filmhold`,
    link: PUBLIC_URL + listPath(query),
    description: SITE_DESCRIPTION,
    language: 'da',
    'atom:link': { '@href': PUBLIC_URL + feedPath(query), '@rel': 'self', '@type': RSS },
    item: productions.map((production) => itemOf(PUBLIC_URL, production)),
  };
  const rss = { '@version': '2.0', '@xmlns:atom': 'http://www.w3.org/2005/Atom', channel };
  response.type(RSS).send(xmlDocument({ rss }));
};
