import type { Query } from '@filmhold/contracts/calls';
import { dayOf } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import type { PersonCard } from '@filmhold/contracts/production/calls/people';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Result, Route } from '@filmhold/service-kit/route';
import { blockedWith } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { barredFromOffer, readHires } from '../hiring/index.ts';
import { findManaged, managedBy, readProductions } from '../postings/index.ts';
import { conditionFilter, parseSearch, searchQueueOf } from '../text-search/index.ts';
import { noneOf, orderFieldFor, peopleFacet } from './directory-facets.ts';
import { type PeopleSearch, type PeopleTally, type ProfileFilter, tally, tallyExcept } from './directory-tally.ts';
import { CARD_FIELDS, type CardProfile, personCardOf } from './profile-view.ts';
import { profilesOf, trustedSince } from './profile.ts';

type List = 'GET /api/people';

/** The people in a group stand together in the list, in the day's random order. */
interface Group {
  filter: ProfileFilter;
  size: number;
  shown: Pick<PersonCard, 'availability' | 'hiredBefore'>;
}

/** People who are known to be available come before those who may be. Within each, the facets keep their order. */
function groupsOf(
  now: Date,
  { filter, free }: PeopleSearch,
  parts: { where: ProfileFilter; tally: PeopleTally }[],
): Group[] {
  if (!free) return parts.map(({ where, tally }) => ({ filter: { ...filter, ...where }, size: tally.all, shown: {} }));
  const isRecent = { $gte: trustedSince(now) };
  return (['free', 'unknown'] as const).flatMap((availability) =>
    parts.map(({ where, tally: { all, confirmed } }) => ({
      filter: {
        ...filter,
        ...where,
        takenDays: { $regex: noneOf(free) },
        calendarConfirmedAt: availability === 'free' ? isRecent : { $not: isRecent },
      },
      size: availability === 'free' ? confirmed : all - confirmed,
      shown: { availability },
    })),
  );
}

async function hiredBefore(deps: Deps, userId: string): Promise<string[]> {
  const productionIds = await readProductions(deps).distinct('_id', managedBy(userId));
  return readHires(deps).distinct('userId', { productionId: { $in: productionIds } });
}

/** The reply never says why someone is left out. A manager could learn that by making the offer. */
async function hiddenFrom(deps: Deps, user: Identity, { offerOn, role }: Query<List>): Promise<string[]> {
  const barredIds = offerOn ? await barredFromOffer(deps, await findManaged(deps, user, offerOn), role) : [];
  return [...barredIds, ...(await blockedWith(deps, user.id))];
}

async function findGroups(
  deps: Deps,
  user: Identity | undefined,
  query: Query<List>,
  search: PeopleSearch,
): Promise<Group[]> {
  const { role, location, knownFirst } = query;
  const facets = (role ? [true, false] : [true]).map((isMain) => peopleFacet({ role, isMain, location }));
  const [hiddenIds, hiredIds] = user
    ? await Promise.all([hiddenFrom(deps, user, query), knownFirst ? hiredBefore(deps, user.id) : []])
    : [[], []];
  const knownIds = [...new Set(hiredIds).difference(new Set(hiddenIds))];
  const leftOut = [...hiddenIds, ...knownIds];

  const known = (knownIds.length > 0 ? facets : []).map(async (facet) => {
    const where = { _id: { $in: knownIds }, facets: facet };
    return { where, tally: await tally(deps, search, where) };
  });
  const others = facets.map(async (facet) => ({
    where: { facets: facet, ...(leftOut.length > 0 && { _id: { $nin: leftOut } }) },
    tally: await tallyExcept(deps, search, facet, leftOut),
  }));
  const [knownParts, otherParts] = await Promise.all([Promise.all(known), Promise.all(others)]);
  return [
    ...groupsOf(deps.now(), search, knownParts).map((group) => ({
      ...group,
      shown: { ...group.shown, hiredBefore: true as const },
    })),
    ...groupsOf(deps.now(), search, otherParts),
  ];
}

async function pageOf(
  deps: Deps,
  groups: Group[],
  { page = 1, limit = pageSize.people }: Query<List>,
): Promise<Result<List>> {
  const sort = { [orderFieldFor(dayOf(deps.now()))]: 1 } as const;
  let total = 0;
  const parts = groups.map(async ({ filter, size, shown }) => {
    const start = (page - 1) * limit - total;
    total += size;
    const [skip, end] = [Math.max(start, 0), Math.min(start + limit, size)];
    if (end <= skip) return [];
    const found = await profilesOf(deps)
      .find(filter, { sort, skip, limit: end - skip })
      .project<CardProfile>(CARD_FIELDS)
      .toArray();
    return found.map((profile) => ({ ...personCardOf(deps, profile), ...shown }));
  });
  return { people: (await Promise.all(parts)).flat(), total };
}

export function findPeople(
  deps: Deps,
  user: Identity | undefined,
  query: Query<List>,
  hasGone = (): boolean => false,
): Promise<Result<List>> {
  if ((query.free || query.offerOn) && !user) throw notLoggedIn();
  const narrowing = { publicOnly: !user, trainee: query.trainee };
  const words = parseSearch(query.q ?? '').map(conditionFilter);
  const filter: ProfileFilter = {
    ...(narrowing.publicOnly && { visibility: 'public' }),
    ...(narrowing.trainee && { trainee: true }),
    ...(query.drivingLicence && { drivingLicence: true }),
    ...(query.ownCar && { ownCar: true }),
    ...(words.length > 0 && { $and: words }),
  };
  const search = {
    narrowing,
    filter,
    hasWords: words.length > 0,
    asksTransport: query.drivingLicence || query.ownCar,
    free: query.free?.length ? query.free : undefined,
  };
  const find = async (): Promise<Result<List>> => pageOf(deps, await findGroups(deps, user, query, search), query);
  const isCostly = search.hasWords || ((search.free || search.asksTransport) && !query.role);
  return isCostly ? searchQueueOf(deps)(hasGone, find) : find();
}

export const listPeople: Route<Deps, List> = async (deps, { user, query, request }) =>
  findPeople(deps, user, query, () => request.socket.destroyed);
