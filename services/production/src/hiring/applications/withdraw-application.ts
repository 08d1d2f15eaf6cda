import type { Route } from '@filmhold/service-kit/route';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom } from '../../postings/index.ts';
import { inApplicationsTurn } from '../access.ts';
import { applicationEventData, isHire } from '../application.ts';
import { takeAction } from '../life-cycle/take-action.ts';

const WITHDRAWN = { message: 'Din ansøgning er trukket tilbage.' };

export const withdrawApplication: Route<Deps, 'DELETE /api/applications/:id'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'applicant', async (transaction, { production: before, application }) => {
    const { user, body } = incoming;
    if (application.status === 'withdrawn') return WITHDRAWN;

    const wasHired = isHire(application);
    const isBlocked = await loadBlocks(deps, [user.id], transaction.session);
    const message = (wasHired && !isBlockedFrom(before, user.id, isBlocked) && body?.message) || undefined;
    const withdrawn = { ...applicationEventData(before, application), wasHired, message };
    const droppedOut = { unseenBy: withdrawn.managerIds, withdrawalMessage: message, leftGap: true } as const;
    const changed = { ...application, ...(wasHired && droppedOut) };
    const { production } = await takeAction(deps, transaction, before, 'withdraw', [{ before: application, changed }]);
    await transaction.emit('application.withdrawn', { id: application._id, revision: production.revision }, withdrawn);
    return WITHDRAWN;
  });
