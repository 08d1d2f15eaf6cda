import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { changeHiredCount, isBlockedFrom, loadProduction } from '../../postings/index.ts';
import { applicationEventData, applicationNotFound, applicationsOf } from '../application.ts';
import { saveHires } from '../terms/save-hires.ts';

const WITHDRAWN = { message: 'Din ansøgning er trukket tilbage.' };

export const withdrawApplication: Route<Deps, 'DELETE /api/applications/:id'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { session, emit } = transaction;
    const application = await applicationsOf(deps).findOne({ _id: params.id, userId: user.id }, { session });
    if (!application) throw applicationNotFound();
    const { _id, status, role, productionId } = application;
    if (status === 'withdrawn') return WITHDRAWN;
    // Withdrawing deletes the application, so a declined applicant could apply again and erase the decision.
    if (status === 'declined') throw conflict('already_decided', 'Ansøgningen er afgjort og kan ikke trækkes tilbage.');

    const wasHired = status === 'hired';
    const before = await loadProduction(deps, transaction, productionId);
    const production = wasHired ? await changeHiredCount(deps, transaction, before, role, -1) : before;
    const isBlocked = await loadBlocks(deps, [user.id], session);
    const message = (wasHired && !isBlockedFrom(production, user.id, isBlocked) && body?.message) || undefined;
    const withdrawn = { ...applicationEventData(production, application), wasHired, message };
    if (wasHired) {
      const ended = { status: 'withdrawn', unseenBy: withdrawn.managerIds, withdrawalMessage: message } as const;
      await saveHires(deps, transaction, production, [{ ...application, ...ended }]);
    } else await applicationsOf(deps).deleteOne({ _id }, { session });
    await emit('application.withdrawn', { id: _id, revision: before.revision + 1 }, withdrawn);
    return WITHDRAWN;
  });
