import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Identity } from '@filmhold/contracts/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import { applicationNotFound, type StoredApplication } from '../applications/application.ts';
import { canManage, personOf } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { ANSWER_WITHIN_MS } from '../productions/derive.ts';
import { loadProduction } from '../productions/production-store.ts';
import { about, type StoredProduction } from '../productions/production.ts';
import { countHire, tellApplicant, textOf } from './decide.ts';

const SAVED = { message: 'Ansøgningen er opdateret.' };

async function loadToReview(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  _id: string,
): Promise<{ application: StoredApplication; production: StoredProduction }> {
  // Someone who applied before they became a colleague does not review themselves.
  const application = await deps.applications.findOne(
    { _id, userId: { $ne: user.id } },
    { session: transaction.session },
  );
  const production = application && (await loadProduction(deps, transaction, application.productionId));
  if (!production || !canManage(user, production)) throw applicationNotFound();
  return { application, production };
}

function tellManagers({ emit }: Transaction, production: StoredProduction, applicationId: string): Promise<void> {
  const { productionId, managerIds } = about(production);
  return emit(
    'application.revised',
    { id: applicationId, revision: production.revision },
    { applicationId, productionId, managerIds },
  );
}

export const decideApplication: Route<Deps, 'PUT /api/applications/:id/status'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { status } = body;
    const { application, production: before } = await loadToReview(deps, transaction, user, params.id);
    if (application.status === status) return SAVED;
    if (application.status === 'withdrawn') throw conflict('withdrawn', 'Ansøgeren har trukket sig.');

    const [waited, waits] = [waitingStatuses.includes(application.status), waitingStatuses.includes(status)];
    const hires = Number(status === 'hired') - Number(application.status === 'hired');
    // Someone who is put back among those who wait is owed an answer again.
    const owed = waits && !waited ? { answerBy: after(deps.now(), ANSWER_WITHIN_MS) } : {};
    const production = await countHire(deps, transaction, before, application.role, hires, owed);

    const words = { decidedBy: personOf(user), message: waits ? undefined : body.message || undefined };
    const unseenBy = application.unseenBy.filter((managerId) => managerId !== user.id);
    const decided = { ...application, status, decision: textOf(words), unseenBy };
    await deps.applications.replaceOne({ _id: application._id }, decided, { session: transaction.session });

    if (waited && waits) await tellManagers(transaction, production, application._id);
    else {
      const seenAs = status === 'shortlisted' ? 'received' : status;
      await tellApplicant(deps, transaction, production, application, { status: seenAs, cause: 'decision', ...words });
    }
    return SAVED;
  });

export const writeNote: Route<Deps, 'PUT /api/applications/:id/note'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { application, production } = await loadToReview(deps, transaction, user, params.id);
    const note = body.note ? { text: body.note, byId: user.id } : undefined;
    await deps.applications.replaceOne(
      { _id: application._id },
      { ...application, note },
      { session: transaction.session },
    );
    await tellManagers(transaction, production, application._id);
    return { message: 'Noten er gemt.' };
  });
