import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { applicationEventData, applicationNotFound } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { agreedTerms } from '../model/hire.ts';
import { loadBlocks } from '../store/barriers.ts';
import { changeHiredCount } from '../store/change-hired-count.ts';
import { loadProduction } from '../store/load-production.ts';
import { saveHires } from '../store/save-hires.ts';

const WITHDRAWN = { message: 'Din ansøgning er trukket tilbage.' };

export const withdrawApplication: Route<Deps, 'DELETE /api/applications/:id'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { session, emit } = transaction;
    const application = await deps.applications.findOne({ _id: params.id, userId: user.id }, { session });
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
      const terms = agreedTerms(production, application);
      await saveHires(deps, transaction, production, [{ ...application, ...ended, terms }]);
    } else await deps.applications.deleteOne({ _id }, { session });
    await emit('application.withdrawn', { id: _id, revision: before.revision + 1 }, withdrawn);
    return WITHDRAWN;
  });
