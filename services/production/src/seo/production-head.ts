import { callUrl } from '@filmhold/contracts/common/call-address';
import type { PageHead } from '@filmhold/contracts/common/page-head';
import * as pages from '@filmhold/contracts/production/pages';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { NO_BARRIERS, productionFor } from '../hiring/index.ts';
import { readProductions, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';
import { jobPosting } from './job-posting.ts';
import { metaDescription, openPositionsIn, positionName } from './page-text.ts';
import { pathsOfPositions, sharePictureOf } from './urls.ts';

async function headOf(deps: Deps, id: string, role?: string): Promise<PageHead | null> {
  const stored = await readProductions(deps).findOne({ _id: id, hidden: false }, { projection: WITHOUT_INDEX_FIELDS });
  if (!stored || (role && !stored.positions.some((position) => position.role === role))) return null;

  const { PUBLIC_URL } = deps.settings;
  const production = productionFor(deps, undefined, stored, [], NO_BARRIERS);
  const open = openPositionsIn(production);
  const position = role ? open.find((candidate) => candidate.role === role) : open[0];
  const roles = open.map((each) => each.role);
  const ownPath = position && pathsOfPositions(id, roles, production.isAdminCreated).get(position.role);
  const canonical = PUBLIC_URL + (ownPath ?? pages.production(id));
  const requestedPosition = role ? position : undefined;

  return {
    title: requestedPosition ? `${positionName(requestedPosition)} til ${production.title}` : production.title,
    description: metaDescription(production, requestedPosition ? [requestedPosition] : open),
    canonical,
    indexable: production.status === 'open',
    sharePicture: sharePictureOf(PUBLIC_URL, production),
    mainImageId: stored.image?.id,
    structuredData: position && !production.isAdminCreated ? jobPosting(production, position, canonical) : undefined,
    firstData: { [callUrl('GET /api/production/:id', { id })]: { success: true, production } },
  };
}

export const productionHead: Route<Deps, 'GET /api/pages/production/:id'> = async (deps, { params }) => ({
  page: await headOf(deps, params.id),
});

export const positionHead: Route<Deps, 'GET /api/pages/production/:id/:role'> = async (deps, { params }) => ({
  page: await headOf(deps, params.id, params.role),
});
