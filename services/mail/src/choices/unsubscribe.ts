import { mailChoices } from '@filmhold/contracts/mail-choices';
import { pages } from '@filmhold/contracts/pages';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';

/** The body is not read: an inbox posts a form, in either encoding, and the site's own page posts nothing. */
export const unsubscribe: Route<Deps, 'POST /api/unsubscribe/:token'> = async ({ subscriptions, now }, { params }) => {
  const found = await subscriptions.findOneAndUpdate(
    { token: params.token },
    { $set: { wanted: false, chosenAt: now() } },
  );
  if (!found) throw notFound('Linket virker ikke. Log ind for at vælge, hvilke mails du vil have.');
  return { choice: found.choice, message: `Du er afmeldt »${mailChoices[found.choice]}«.` };
};

/** Only redirects to a page that asks, because virus scanners open every link in a mail. */
export const askBeforeUnsubscribing: Route<Deps, 'GET /api/unsubscribe/:token'> = async (_, { params, response }) => {
  response.redirect(303, pages.unsubscribe(encodeURIComponent(params.token)));
};
