import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { inApplicationsTurn } from '../access.ts';
import { applicationsOf } from '../application.ts';
import { emitRevised } from '../notify-pages.ts';
import { gapsLeftBy } from './find-gaps.ts';

const DISMISSED = { message: 'Vi minder jer ikke om det igen.' };

/** A hire's dismissed days are kept, so that a later move can leave a new gap. */
export const dismissGap: Route<Deps, 'DELETE /api/applications/:id/gap'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'manager', async (transaction, { production, application }) => {
    const { session } = transaction;
    const [gap] = await gapsLeftBy(deps, incoming.user.id, production, [application], session);
    if (!gap || gap.reason !== (incoming.query.reason ?? gap.reason)) return DISMISSED;
    await applicationsOf(deps).updateOne(
      { _id: application._id },
      application.leftGap ? { $unset: { leftGap: true } } : { $addToSet: { dismissedDays: { $each: gap.days } } },
      { session },
    );
    await emitRevised(transaction, production, application._id);
    return DISMISSED;
  });
