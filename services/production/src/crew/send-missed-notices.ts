import { dayOf } from '@filmhold/contracts/common/days';
import { audienceOf, personIdOf } from '@filmhold/contracts/production/notice-audience';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { notifyOfBooking, readApplications } from '../hiring/index.ts';
import { readProductions } from '../postings/index.ts';
import { loadCrew, placesOf } from './crew-list.ts';
import { noticeChecksOf } from './notice-checks.ts';
import { confirmersOf, noticesOf } from './notice.ts';
import { loadReach } from './reach.ts';
import { sendNotice } from './send-notice.ts';
import { stillMatters, withWorkLeft } from './still-matters.ts';

export const SEND_MISSED_NOTICES = 'send-missed-notices';

const CHECKS_PER_RUN = 500;

async function sendMissedOn(deps: Deps, transaction: Transaction, productionId: string): Promise<void> {
  const { session } = transaction;
  const today = dayOf(deps.now());
  const production = await readProductions(deps).findOne({ _id: productionId }, { session });
  if (!production) return;
  const notices = await noticesOf(deps)
    .find(stillMatters(production, today), { session, sort: { createdAt: 1 } })
    .toArray();
  if (notices.length === 0) return;

  const crew = await loadCrew(deps, production, session);
  const working = withWorkLeft(placesOf(crew), today);
  const reach = await loadReach(
    deps,
    crew,
    session,
    notices.map(({ author }) => author.userId),
  );
  const confirmers = await confirmersOf(deps, productionId, notices, session);
  let sent = 0;
  for (const notice of notices) {
    const informed = new Set([...notice.sentTo, ...(confirmers.get(notice._id) ?? [])]);
    const missed = audienceOf(notice, working).filter((person) => !informed.has(personIdOf(person)));
    sent += (await sendNotice(deps, transaction, notice, missed, reach)).length;
  }
  if (sent > 0) await notifyOfBooking(transaction, production);
}

/** A check is deleted after its work. Doing that work twice mails no one twice, because `sentTo` records each mail. */
export async function sendMissedNotices(deps: Deps): Promise<void> {
  const checks = await noticeChecksOf(deps).find({}, { limit: CHECKS_PER_RUN }).toArray();
  if (checks.length === 0) return;
  const theirHires = { userId: { $in: checks.flatMap(({ userIds }) => userIds) }, status: 'hired' } as const;
  const hiredOn = await readApplications(deps).distinct('productionId', theirHires);
  const $in = [...hiredOn, ...checks.flatMap(({ productionIds }) => productionIds)];
  for (const productionId of await noticesOf(deps).distinct('productionId', { productionId: { $in } })) {
    await deps.transact((transaction) => sendMissedOn(deps, transaction, productionId));
  }
  await noticeChecksOf(deps).deleteMany({ _id: { $in: checks.map(({ _id }) => _id) } });
  if (checks.length === CHECKS_PER_RUN) deps.wake(SEND_MISSED_NOTICES);
}
