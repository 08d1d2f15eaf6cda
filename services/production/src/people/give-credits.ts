import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationNotFound } from '../model/application.ts';
import { loadManaged } from '../store/load-production.ts';
import { markProfilesStale } from '../store/mark-profiles-stale.ts';
import { notifyOfBooking } from '../store/notify-managers.ts';
import { changeProduction } from '../store/save-production.ts';

/** It goes by the hire's lasting record, since the work may end after the applications are gone. */
export const markAsDone: Route<Deps, 'POST /api/applications/:id/done'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const hire = await deps.hires.findOne({ _id: params.id, userId: { $ne: user.id } }, { session });
    const production = hire && (await deps.productions.findOne({ _id: hire.productionId }, { session }));
    if (!production || !canManage(user, production)) throw applicationNotFound();
    if (hire.days.length > 0)
      throw conflict('has_days', 'Arbejdet tæller af sig selv, når den sidste aftalte dag er gået.');
    await deps.hires.updateOne({ _id: hire._id }, { $min: { doneAt: deps.now() } }, { session });
    await markProfilesStale(deps, transaction, [hire.userId]);
    await notifyOfBooking(transaction, production, [hire.userId]);
    return { message: 'Arbejdet er markeret som udført.' };
  });

export const releaseCredits: Route<Deps, 'POST /api/production/:id/release-credits'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    await changeProduction(deps, transaction, await loadManaged(deps, transaction, user, params.id), {
      creditsReleased: true,
    });
    return { message: 'Holdet får nu credit, når deres arbejde er udført.' };
  });
