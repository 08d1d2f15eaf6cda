import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { canManage, readProductions } from '../../postings/index.ts';
import { applicationNotFound } from '../application.ts';
import { hiresChanged, hiresOf } from '../hire-records.ts';
import { notifyOfBooking } from '../notify-pages.ts';

/** This uses the hire's lasting record, since the work may end after the applications have been deleted. */
export const markAsDone: Route<Deps, 'POST /api/applications/:id/done'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const hire = await hiresOf(deps).findOne({ _id: params.id, userId: { $ne: user.id } }, { session });
    const production = hire && (await readProductions(deps).findOne({ _id: hire.productionId }, { session }));
    if (!production || !canManage(user, production)) throw applicationNotFound();
    if (hire.days.length > 0)
      throw conflict('has_days', 'Arbejdet tæller af sig selv, når den sidste aftalte dag er gået.');
    await hiresOf(deps).updateOne({ _id: hire._id }, { $min: { doneAt: deps.now() } }, { session });
    await hiresChanged(deps, transaction, [hire.userId]);
    await notifyOfBooking(transaction, production, [hire.userId]);
    return { message: 'Arbejdet er markeret som udført.' };
  });
