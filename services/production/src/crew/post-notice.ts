import { audienceOf } from '@filmhold/contracts/production/notice-audience';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import { personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { notifyOfBooking } from '../hiring/index.ts';
import { findManaged, inManagersTurn, markAsHoldingApplications } from '../postings/index.ts';
import { attachNoticeFile } from '../shared/attach-files.ts';
import { loadCrew, placesOf } from './crew-list.ts';
import { checkNoticesOn } from './notice-checks.ts';
import { noticesOf } from './notice.ts';
import { loadReach, obstacleFor } from './reach.ts';
import { sendNotice } from './send-notice.ts';

const NOTICE_LIMIT: Limit = {
  name: 'notices',
  max: 20,
  windowMs: DAY,
  message: 'Holdet har fået mange beskeder i dag.',
};

const NO_READERS = 'Beskeden er gemt. Ingen får den nu, men de, der bliver hyret senere, kan læse den.';

function confirmationFor(reached: number, missed: number): string {
  if (reached + missed === 0) return NO_READERS;
  const sent =
    reached > 0 ? `Beskeden er sendt til ${reached} på holdet.` : 'Beskeden er gemt, men ikke sendt til nogen.';
  return missed > 0 ? `${sent} ${missed} får den ikke, så giv selv besked.` : sent;
}

export const postNotice: Route<Deps, 'POST /api/production/:id/notices'> = async (deps, incoming) => {
  const { user, params, body, limit } = incoming;
  // Access is checked before the limit, so that a stranger cannot use the limit up.
  const { producerContactInfo } = await findManaged(deps, user, params.id);
  if (producerContactInfo) throw invalid('Et eksternt opslag har intet hold på Filmhold.');
  const file = body.file ? await attachNoticeFile(deps, user, body.file) : null;
  await limit(NOTICE_LIMIT, params.id);

  return inManagersTurn(deps, incoming, async (transaction, before) => {
    const { session } = transaction;
    const production = await markAsHoldingApplications(deps, transaction, before);
    const [author, { text }] = [personOf(user), body];
    const days = body.days?.length ? body.days : undefined;
    const notice = {
      _id: newId(),
      productionId: production._id,
      author,
      text,
      file,
      days,
      createdAt: deps.now(),
      sentTo: [],
    };
    await noticesOf(deps).insertOne(notice, { session });
    await checkNoticesOn(deps, transaction, production._id);

    const crew = await loadCrew(deps, production, session);
    const reach = await loadReach(deps, crew, session);
    const audience = audienceOf(notice, placesOf(crew));
    const reached = await sendNotice(deps, transaction, notice, audience, reach);
    const missed = audience.filter((person) => !reached.includes(person));
    // Those who have turned the mails off still read the notice on the page.
    const pageReaderIds = missed
      .filter((person) => obstacleFor(person, reach) === 'mails-off')
      .map(({ userId }) => userId);
    await notifyOfBooking(transaction, production, pageReaderIds);
    const message = confirmationFor(reached.length, missed.length);
    return { noticeId: notice._id, message, notReachedIds: missed.map(({ _id }) => _id) };
  });
};
