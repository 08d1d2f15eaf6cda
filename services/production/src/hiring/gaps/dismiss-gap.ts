import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { assertMayReview, inPersonsTurn } from '../access.ts';
import { applicationsOf } from '../application.ts';
import { settleAbsence } from '../life-cycle/close-gaps.ts';
import { emitRevised } from '../notify-pages.ts';
import { gapsLeftBy } from './find-gaps.ts';

const DISMISSED = { message: 'Vi minder jer ikke om det igen.' };

/** The dismissed days are kept, so that a later move or absence can leave a new gap. */
export const dismissGap: Route<Deps, 'DELETE /api/applications/:id/gap'> = (deps, incoming) =>
  inPersonsTurn(deps, incoming, async (transaction, production, person) => {
    const { session } = transaction;
    const [{ user, query }, { _id }] = [incoming, person];
    assertMayReview(user, production, person);
    const gaps = await gapsLeftBy(deps, user.id, production, [person], session);
    for (const { reason, days } of gaps.filter((gap) => gap.reason === (query.reason ?? gap.reason))) {
      if (reason === 'absent') await settleAbsence(deps, transaction, _id, days);
      else if (reason === 'dropped-out')
        await applicationsOf(deps).updateOne({ _id }, { $unset: { leftGap: true } }, { session });
      else
        await applicationsOf(deps).updateOne({ _id }, { $addToSet: { dismissedDays: { $each: days } } }, { session });
      await emitRevised(transaction, production, _id);
    }
    return DISMISSED;
  });
