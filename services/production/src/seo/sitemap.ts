import type { Query } from '@filmhold/contracts/calls';
import { callUrl } from '@filmhold/contracts/common/call-address';
import * as pages from '@filmhold/contracts/common/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import { type RoleId, roles } from '@filmhold/contracts/production/roles';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { counterOf, peopleFacet, readProfiles } from '../people/index.ts';
import { facetFor, openPositions, readProductions } from '../postings/index.ts';
import { countInFacet } from '../public-changes/index.ts';
import { renderingQueueOf } from './rendering-queue.ts';
import { pathsOfPositions } from './urls.ts';
import { xmlDocument } from './xml.ts';

/** This is a tenth of the protocol's limit, so that writing one file holds up no other request. */
const MAX_URLS = 5000;
const FIXED_PATHS = [
  '/',
  productionPages.productions,
  productionPages.people,
  '/om',
  pages.contact,
  pages.privacy,
  pages.terms,
];
const NAMESPACE = { '@xmlns': 'http://www.sitemaps.org/schemas/sitemap/0.9' };
const PATH_PROJECTION = {
  'positions.role': 1,
  'positions.count': 1,
  'positions.hired': 1,
  'positions.closed': 1,
  'positions.unadvertised': 1,
  originalLinkKey: 1,
};

/**
 * Lists the path of each open position, or of those with one role. The oldest comes first, so that a new position moves
 * no other to another file.
 */
async function positionPaths(deps: Deps, role: RoleId | undefined, skip: number, limit: number): Promise<string[]> {
  const paths: string[] = [];
  const options = { projection: PATH_PROJECTION, sort: { listedAt: 1, _id: 1 }, skip, limit } as const;
  for await (const production of readProductions(deps).find({ facets: facetFor({ role }) }, options)) {
    const open = openPositions(production).map((position) => position.role);
    for (const [each, path] of pathsOfPositions(production._id, open, production.originalLinkKey !== undefined)) {
      if (!role || each === role) paths.push(path);
    }
  }
  return paths;
}

const PUBLIC_PEOPLE = counterOf(peopleFacet({}), { publicOnly: true, trainee: false });

function personPaths(deps: Deps, skip: number, limit: number): Promise<string[]> {
  return readProfiles(deps)
    .find({ visibility: 'public', suspended: false }, { projection: { _id: 1 }, sort: { _id: 1 }, skip, limit })
    .map(({ _id }) => productionPages.person(_id))
    .toArray();
}

function openPositionCounts(deps: Deps): Promise<{ role: RoleId; count: number }[]> {
  return Promise.all(
    roles.map(async ({ id: role }) => ({ role, count: await countInFacet(deps, facetFor({ role })) })),
  );
}

/**
 * Above the URL limit, the sitemap becomes an index of files split by role. The facet counts then say which files there
 * are, and each file takes one index scan.
 */
export async function writeSitemap(
  deps: Deps,
  { fixed, people, role, page = 1 }: Query<'GET /sitemap.xml'>,
  maxUrls = MAX_URLS,
): Promise<string> {
  const entries = (paths: string[]): object[] => paths.map((path) => ({ loc: deps.settings.PUBLIC_URL + path }));
  const urlSet = (paths: string[]): string => xmlDocument({ urlset: { ...NAMESPACE, url: entries(paths) } });

  if (fixed) return urlSet(FIXED_PATHS);
  const skip = (page - 1) * maxUrls;
  if (role || people) {
    if (skip >= (await countInFacet(deps, role ? facetFor({ role }) : PUBLIC_PEOPLE))) throw notFound();
    return urlSet(await (role ? positionPaths(deps, role, skip, maxUrls) : personPaths(deps, skip, maxUrls)));
  }

  const counts = [
    ...(await openPositionCounts(deps)),
    { people: true, count: await countInFacet(deps, PUBLIC_PEOPLE) },
  ];
  if (counts.reduce((sum, { count }) => sum + count, FIXED_PATHS.length) <= maxUrls) {
    const [positions, profiles] = await Promise.all([
      positionPaths(deps, undefined, 0, maxUrls),
      personPaths(deps, 0, maxUrls),
    ]);
    return urlSet([...FIXED_PATHS, ...positions, ...profiles]);
  }
  const parts = counts.flatMap(({ count, ...part }) =>
    Array.from({ length: Math.ceil(count / maxUrls) }, (_, index) => ({ ...part, page: index + 1 })),
  );
  const paths = [{ fixed: true }, ...parts].map((query) => callUrl('GET /sitemap.xml', {}, query));
  return xmlDocument({ sitemapindex: { ...NAMESPACE, sitemap: entries(paths) } });
}

export const sitemap: Route<Deps, 'GET /sitemap.xml'> = async (deps, { query, response }) => {
  const xml = await renderingQueueOf(deps)(
    () => response.closed,
    () => writeSitemap(deps, query),
  );
  response.type('application/xml').send(xml);
};

/** Private pages are not listed: a crawler must fetch a page to see its `noindex`. */
export const robots: Route<Deps, 'GET /robots.txt'> = async ({ settings }, { response }) => {
  const sitemapUrl = settings.PUBLIC_URL + callUrl('GET /sitemap.xml');
  response
    .type('text')
    .send(`User-agent: *\nDisallow: /api/resumes/\nDisallow: /api/guest-files/\n\nSitemap: ${sitemapUrl}\n`);
};
