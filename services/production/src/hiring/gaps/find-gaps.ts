import { dayOf } from '@filmhold/contracts/common/days';
import { type Gap, gapReason } from '@filmhold/contracts/production/replies/gap';
import type { ClientSession } from 'mongodb';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { findProduction, type StoredProduction } from '../../postings/index.ts';
import { absenceFor } from '../absence.ts';
import { type CrewPerson, isGuest, nameOf } from '../access.ts';
import { readableBy } from '../application-view.ts';
import { applicationsOf } from '../application.ts';
import { guestsOf } from '../guest.ts';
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
  leavers: CrewPerson[],
  session?: ClientSession,
): Promise<FoundGap[]> {
  const roles = leavers.map(({ role }) => role);
  const places = await loadPlaces(deps, session, production._id, roles);
  const isBlocked = await loadBlocks(deps, [managerId], session);
  return leavers.flatMap((leaver) => {
    const { _id: applicationId, role } = leaver;
    const application = isGuest(leaver) ? undefined : readableBy(managerId, leaver, isBlocked);
    const messages = {
      'dropped-out': application?.withdrawalMessage,
      absent: absenceFor(managerId, leaver.absence, isBlocked).absenceMessage,
      'not-moved': undefined,
    };
    const room = roomIn(production, role, places);
    return gapReason.options.flatMap((reason) => {
      const days = gapDays(production, { leaver, reason }, room, dayOf(deps.now()));
      if (!days) return [];
      const isUnseen = reason === 'dropped-out' && Boolean(application?.unseenBy.includes(managerId));
      return {
        production,
        applicationId,
        name: nameOf(leaver),
        role,
        reason,
        days,
        message: messages[reason],
        isUnseen,
      };
    });
  });
}

/** Finds the gaps on productions that the user manages. Most have none, and then cost two queries together. */
export async function findGaps(deps: Deps, managerId: string, productionIds: string[]): Promise<FoundGap[]> {
  if (productionIds.length === 0) return [];
  const productionId = { $in: productionIds };
  const absent = { productionId, absence: { $exists: true }, 'absence.days': { $gte: dayOf(deps.now()) } };
  const $or = [{ productionId, leftGap: true as const }, { productionId, plannedDays: { $exists: true } }, absent];
  const leavers = await Promise.all([
    applicationsOf(deps).find({ $or }).sort({ updatedAt: 1 }).toArray(),
    guestsOf(deps).find(absent).toArray(),
  ]);
  const gaps = [...Map.groupBy(leavers.flat(), (leaver) => leaver.productionId)].map(async ([id, there]) => {
    const production = await findProduction(deps, id);
    return production ? gapsLeftBy(deps, managerId, production, there) : [];
  });
  return (await Promise.all(gaps)).flat();
}
