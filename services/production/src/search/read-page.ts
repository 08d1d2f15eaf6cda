import type { Query } from '@filmhold/contracts/calls';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Deps } from '../deps.ts';
import { readProductions, type StoredProduction, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';
import type { Matches } from './find-matches.ts';

type Paging = Pick<Query<'GET /api/productions'>, 'page' | 'limit' | 'sort'>;

const NEWEST = { listedAt: -1, _id: -1 } as const;
const BY_SHOOT = { nextWorkDay: 1, ...NEWEST } as const;

/** Reads the page in the order of an index. */
export async function readPage(
  deps: Deps,
  { filter, total }: Matches,
  { page, limit = pageSize.productions, sort }: Paging,
): Promise<StoredProduction[]> {
  const options = { sort: sort === 'shoot' ? BY_SHOOT : NEWEST, projection: WITHOUT_INDEX_FIELDS, page, limit, total };
  return (await findPage(readProductions(deps), filter, options)).found;
}

/**
 * Reads the page in the order of these roles' next day. No index has that order, so every match is read. A production
 * that matches without having one of the roles goes by its own next day.
 */
export async function readPageByDaysOf(
  deps: Deps,
  { filter }: Matches,
  { page = 1, limit = pageSize.productions }: Paging,
  roles: RoleId[],
): Promise<StoredProduction[]> {
  const wanted = { $filter: { input: '$openings', cond: { $in: ['$$this.role', roles] } } };
  const nextDay = { $min: { $map: { input: wanted, in: '$$this.nextDay' } } };
  const ordered = await readProductions(deps)
    .aggregate<{ _id: string }>([
      { $match: filter },
      { $project: { listedAt: 1, nextWorkDay: { $ifNull: [nextDay, '$nextWorkDay'] } } },
      { $sort: BY_SHOOT },
      { $skip: (page - 1) * limit },
      { $limit: limit },
    ])
    .toArray();
  const ids = ordered.map(({ _id }) => _id);
  const found = await readProductions(deps)
    .find({ _id: { $in: ids } }, { projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  return found.toSorted((one, other) => ids.indexOf(one._id) - ids.indexOf(other._id));
}
