import type { Identity } from '@filmhold/contracts/common/identity';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { type Countable, countApplications, type Tally } from '@filmhold/contracts/production/select-applicants';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { type Barriers, loadBarriers } from '../access.ts';
import { statusForApplicant } from '../application-view.ts';
import { applicationsOf, asOfVisit, type StoredApplication } from '../application.ts';
import { findGaps } from '../gaps/find-gaps.ts';
import { productionFor } from './production-view.ts';

// A busy production has thousands of applications, so the pages ask for their counts and a few of them at a time.

const OUTLINE = { productionId: 1, role: 1, userId: 1, status: 1, unseenBy: 1, seenIn: 1 } as const;
type Outline = Pick<StoredApplication, '_id' | keyof typeof OUTLINE>;

interface Wanted {
  visit?: string;
  applicationIds?: string[];
}

/** Drop-outs and hires come first, since the pages also name them outside the list of applicants. */
function firstToShow(outlines: Outline[]): string[] {
  const rank = ({ status }: Outline): number => ['hired', 'withdrawn'].indexOf(status);
  return outlines
    .toSorted((one, other) => rank(other) - rank(one))
    .slice(0, pageSize.applications)
    .map(({ _id }) => _id);
}

function countableBy(managerId: string, { userId, status, unseenBy }: Outline, barriers: Barriers): Countable {
  if (userId === managerId) return { status: statusForApplicant(status) };
  return { status, isNew: unseenBy.includes(managerId), unreachable: barriers.suspendedIds.has(userId) || undefined };
}

/** Shows productions that the user manages, with counts for each position and only the wanted applications. */
export async function briefProductions(
  deps: Deps,
  user: Identity,
  productions: StoredProduction[],
  { visit, applicationIds }: Wanted,
): Promise<Production[]> {
  const productionIds = productions.map(({ _id }) => _id);
  const ofThese = { productionId: { $in: productionIds } };
  const outlines = await applicationsOf(deps).find(ofThese).project<Outline>(OUTLINE).sort({ createdAt: -1 }).toArray();
  const [applications, barriers, gaps] = await Promise.all([
    applicationsOf(deps)
      .find({ ...ofThese, _id: { $in: applicationIds ?? firstToShow(outlines) } })
      .sort({ createdAt: -1 })
      .map((stored) => asOfVisit(stored, user.id, visit))
      .toArray(),
    loadBarriers(deps, productions, outlines),
    findGaps(deps, user.id, productionIds),
  ]);

  const byPosition = Map.groupBy(outlines, ({ productionId, role }) => `${productionId} ${role}`);
  function tallyAt(productionId: string, role: string): Tally {
    const there = byPosition.get(`${productionId} ${role}`) ?? [];
    return countApplications(there.map((each) => countableBy(user.id, asOfVisit(each, user.id, visit), barriers)));
  }

  return productions.map((stored) => {
    const held = applications.filter(({ productionId }) => productionId === stored._id);
    const view = productionFor(deps, user, stored, held, barriers);
    return {
      ...view,
      positions: view.positions.map((each) => ({ ...each, tally: tallyAt(stored._id, each.role) })),
      gaps: gaps.flatMap(({ production, isUnseen: _isUnseen, ...gap }) => (production._id === stored._id ? gap : [])),
    };
  });
}
