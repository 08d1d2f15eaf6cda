import { dayOf } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import type { Gap } from '@filmhold/contracts/production/replies/gap';
import type { ClientSession } from 'mongodb';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { findProduction, type StoredProduction } from '../../postings/index.ts';
import { readableBy } from '../application-view.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { gapDays } from '../life-cycle/gap-days.ts';
import { loadPlaces, roomIn } from '../life-cycle/places.ts';

export interface FoundGap extends Gap {
  production: StoredProduction;
  /** The manager has yet to see the drop-out, so their badge counts it among the applications. */
  isUnseen: boolean;
}

/** Finds the gaps that these people have left on a production, as one of its managers may see them. */
export async function gapsLeftBy(
  deps: Deps,
  managerId: string,
  production: StoredProduction,
  leavers: StoredApplication[],
  session?: ClientSession,
): Promise<FoundGap[]> {
  const roles = leavers.map(({ role }) => role);
  const places = await loadPlaces(deps, session, production._id, roles);
  const isBlocked = await loadBlocks(deps, [managerId], session);
  return leavers.flatMap((leaver) => {
    const { _id: applicationId, role, leftGap, unseenBy } = leaver;
    const days = gapDays(production, leaver, roomIn(production, role, places), dayOf(deps.now()));
    if (!days) return [];
    const message = leftGap && readableBy(managerId, leaver, isBlocked).withdrawalMessage;
    const reason = leftGap ? 'dropped-out' : 'not-moved';
    const isUnseen = Boolean(leftGap) && unseenBy.includes(managerId);
    return { production, applicationId, name: fullName(leaver), role, reason, days, message, isUnseen };
  });
}

/** Finds the gaps on productions that the user manages. Most have none, and then cost one query together. */
export async function findGaps(deps: Deps, managerId: string, productionIds: string[]): Promise<FoundGap[]> {
  if (productionIds.length === 0) return [];
  const productionId = { $in: productionIds };
  const $or = [
    { productionId, leftGap: true as const },
    { productionId, plannedDays: { $exists: true } },
  ];
  const leavers = await applicationsOf(deps).find({ $or }).sort({ updatedAt: 1 }).toArray();
  const gaps = [...Map.groupBy(leavers, (leaver) => leaver.productionId)].map(async ([id, there]) => {
    const production = await findProduction(deps, id);
    return production ? gapsLeftBy(deps, managerId, production, there) : [];
  });
  return (await Promise.all(gaps)).flat();
}
