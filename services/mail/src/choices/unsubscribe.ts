import { id } from '@filmhold/contracts/common/fields';
import { mailChoices } from '@filmhold/contracts/mail/mail-choices';
import * as pages from '@filmhold/contracts/mail/pages';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notFound, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { parseUnsubscribeToken } from '../model/subscription.ts';
import { saveChoice } from '../store/subscriptions.ts';

/** Has the production service pause these alerts, or without `alertIds` all that the user had at that time. */
export function stopAlerts({ emit }: Transaction, userId: string, at: Date, alertIds?: string[]): Promise<void> {
  return emit('alert.stopped', { id: userId, revision: 0 }, { userId, alertIds, stoppedAt: at.toISOString() });
}

const badLink = (): Refusal => notFound('Linket virker ikke. Log ind for at vælge, hvilke mails du vil have.');

const GUEST_MAILS_STOPPED =
  'Du får ikke flere mails som gæst, heller ikke fra andre produktioner. De kan se, at de selv skal give dig besked.';

/** The body is not read: an inbox posts a form, in either encoding, and the site's own page posts nothing. */
export const unsubscribe: Route<Deps, 'POST /api/unsubscribe/:token'> = (deps, { params, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const { token, alertIds } = parseUnsubscribeToken(params.token);
    const found = await deps.subscriptions.findOne({ token }, { session });
    if (!found || alertIds.some((alertId) => !id.safeParse(alertId).success)) throw badLink();
    const { userId, choice } = found;
    if (choice === 'jobAlerts' && alertIds.length > 0) {
      await stopAlerts(transaction, userId, deps.now(), alertIds);
      const stopped = alertIds.length === 1 ? 'Jobagenten' : 'Jobagenterne';
      return { choice, message: `${stopped} bag mailen er sat på pause. Har du andre, fortsætter de.` };
    }
    await saveChoice(deps, transaction, { userId, choice, wanted: false });
    if (choice === 'jobAlerts') await stopAlerts(transaction, userId, deps.now());
    if (found.isGuest) return { choice, message: GUEST_MAILS_STOPPED, canUndo: true };
    return { choice, message: `Du er afmeldt „${mailChoices[choice]}“.` };
  });

export const resumeGuestMails: Route<Deps, 'DELETE /api/unsubscribe/:token'> = (deps, { params, commit }) =>
  commit(async (transaction) => {
    const found = await deps.subscriptions.findOne({ token: params.token }, { session: transaction.session });
    if (!found?.isGuest) throw badLink();
    await saveChoice(deps, transaction, { ...found, wanted: true });
    return { message: 'Du får mails som gæst igen.' };
  });

/** Only redirects to a page that asks, because virus scanners open every link in a mail. */
export const askBeforeUnsubscribing: Route<Deps, 'GET /api/unsubscribe/:token'> = async (_, { params, response }) => {
  response.redirect(303, pages.unsubscribe(encodeURIComponent(params.token)));
};
