import { idsOf } from '@filmhold/contracts/common/labels';
import { mailChoices } from '@filmhold/contracts/mail/mail-choices';
import type { Route } from '@filmhold/service-kit/route';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { subscriptionId } from '../model/subscription.ts';
import { choicesOf, saveChoice } from '../store/subscriptions.ts';
import { stopAlerts } from './unsubscribe.ts';

export const showChoices: Route<Deps, 'GET /api/mail-choices'> = (deps, { user }) => choicesOf(deps, user.id);

export const changeChoices: Route<Deps, 'PUT /api/mail-choices'> = (deps, { user, body, commit }) =>
  commit(async (transaction) => {
    for (const choice of idsOf(mailChoices)) {
      const wanted = body[choice];
      if (wanted !== undefined) await saveChoice(deps, transaction, { userId: user.id, choice, wanted });
    }
    return choicesOf(deps, user.id, transaction.session);
  });

/**
 * Asking for an alert turns job alerts on again, unless they were turned off after it. The alerts that had been
 * silenced are then paused, so that only this one starts.
 */
export const resubscribeToAlerts: EventHandler<Deps, 'alert.created'> = async (
  { subscriptions },
  { data: { userId }, occurredAt },
  transaction,
) => {
  const chosenAt = new Date(occurredAt);
  const before = await subscriptions.findOneAndUpdate(
    { _id: subscriptionId(userId, 'jobAlerts'), chosenAt: { $lt: chosenAt } },
    { $set: { wanted: true, chosenAt } },
    { session: transaction.session },
  );
  if (before?.chosenAt && !before.wanted) await stopAlerts(transaction, userId, before.chosenAt);
};
