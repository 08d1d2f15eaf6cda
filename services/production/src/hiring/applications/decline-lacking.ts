import { matchOf } from '@filmhold/contracts/production/requirements';
import type { Route } from '@filmhold/service-kit/route';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { inManagersTurn, positionIn } from '../../postings/index.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { decline } from './decline.ts';
import { describeAnswered } from './waiting-applicants.ts';

/**
 * Only the named applications are touched, so no one who has applied since is declined unseen. Those who are already
 * declined count as answered, so that a repeat after a lost reply reads like the first.
 */
export const declineLacking: Route<Deps, 'POST /api/production/:id/decline-lacking'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const { user, body } = incoming;
    const expected = new Map(body.declines.map(({ applicationId, expectedStatus }) => [applicationId, expectedStatus]));
    const named = await applicationsOf(deps)
      .find(
        // Someone who applied before they became a colleague does not review themselves.
        { _id: { $in: [...expected.keys()] }, productionId: production._id, userId: { $ne: user.id } },
        { session: transaction.session },
      )
      .toArray();
    const isAsSeen = (application: StoredApplication): boolean =>
      application.status === expected.get(application._id) &&
      matchOf(positionIn(production, application.role).requires ?? [], application) === 'mangler';
    const lacking = named.filter(isAsSeen).map((application) => ({ ...application, unseenBy: [] }));
    await decline(deps, transaction, production, lacking, {
      cause: 'decision',
      decidedBy: personOf(user),
      message: body.message || undefined,
    });

    const answered = lacking.length + named.filter(({ status }) => status === 'declined').length;
    const passedOver = expected.size - answered;
    const exception = passedOver > 0 ? ` ${passedOver} er sprunget over, fordi noget er ændret imens.` : '';
    return { declined: lacking.length, passedOver, message: describeAnswered(answered) + exception };
  });
