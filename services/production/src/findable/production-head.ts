import { callUrl } from '@filmhold/contracts/call-address';
import type { PageHead } from '@filmhold/contracts/calls/page-heads';
import { pages } from '@filmhold/contracts/pages';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { TO_SHOW } from '../productions/production.ts';
import { productionFor } from '../productions/visible-to.ts';
import { pathsOfPositions, sharePictureOf } from './addresses.ts';
import { jobPosting } from './job-posting.ts';
import { nameOf, openPositionsIn, previewOf } from './wording.ts';

async function headOf(deps: Deps, id: string, role?: string): Promise<PageHead | null> {
  const stored = await deps.productions.findOne({ _id: id, hidden: false }, { projection: TO_SHOW });
  if (!stored || (role && !stored.positions.some((position) => position.role === role))) return null;

  const { PUBLIC_URL } = deps.settings;
  const production = productionFor(deps, undefined, stored, []);
  const open = openPositionsIn(production);
  const position = role ? open.find((candidate) => candidate.role === role) : open[0];
  const roles = open.map((each) => each.role);
  const ownPath = position && pathsOfPositions(id, roles, production.isAdminCreated).get(position.role);
  const canonical = PUBLIC_URL + (ownPath ?? pages.production(id));
  const singledOut = role ? position : undefined;

  return {
    title: singledOut ? `${nameOf(singledOut)} til ${production.title}` : production.title,
    description: previewOf(production, singledOut ? [singledOut] : open),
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
