import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import { personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { notifyOfBooking, readApplications } from '../hiring/index.ts';
import {
  findManaged,
  isBlockedFrom,
  loadManaged,
  loadManagersBlocks,
  productionEventData,
  saveProduction,
  type StoredProduction,
} from '../postings/index.ts';
import { attachNoticeFile } from '../shared/attach-files.ts';
import { CREW_FIELDS, type CrewHire } from './crew-list.ts';
import { isNoticeFor, noticesOf, type StoredNotice } from './notice.ts';

const NOTICE_LIMIT: Limit = {
  name: 'notices',
  max: 20,
  windowMs: DAY,
  message: 'Holdet har fået mange beskeder i dag.',
};

const NO_READERS = 'Beskeden er gemt. Ingen får den nu, men de, der bliver hyret senere, kan læse den.';

/** The mail service handles an event in one transaction, so a large crew is split over several events. */
const READERS_PER_EVENT = 25;

async function readersOf(
  deps: Deps,
  { session }: Transaction,
  production: StoredProduction,
  notice: StoredNotice,
): Promise<string[]> {
  const hires = await readApplications(deps)
    .find({ productionId: production._id, status: 'hired' }, { session })
    .project<CrewHire>(CREW_FIELDS)
    .toArray();
  const isBlocked = await loadManagersBlocks(deps, [production], session);
  const readers = hires
    .filter((hire) => isNoticeFor(notice, hire.terms.days))
    .filter(({ userId }) => userId !== notice.author.userId && !isBlockedFrom(production, userId, isBlocked));
  return [...new Set(readers.map(({ userId }) => userId))];
}

export const postNotice: Route<Deps, 'POST /api/production/:id/notices'> = async (deps, incoming) => {
  const { user, params, body, limit, commit } = incoming;
  // Access is checked before the limit, so that a stranger cannot use the limit up.
  const { producerContactInfo } = await findManaged(deps, user, params.id);
  if (producerContactInfo) throw invalid('Et eksternt opslag har intet hold på Filmhold.');
  const file = body.file ? await attachNoticeFile(deps, user, body.file) : null;
  await limit(NOTICE_LIMIT, params.id);

  return commit(async (transaction) => {
    const before = await loadManaged(deps, transaction, user, params.id);
    // Writing the production forces a conflict with a concurrent delete, which would otherwise leave the notice behind.
    const production = await saveProduction(deps, transaction, before, { ...before, holdsApplications: true });
    const [author, { text }] = [personOf(user), body];
    const days = body.days?.length ? body.days : undefined;
    const notice = { _id: newId(), productionId: production._id, author, text, file, days, createdAt: deps.now() };
    await noticesOf(deps).insertOne(notice, { session: transaction.session });

    const readerIds = await readersOf(deps, transaction, production, notice);
    const posted = { ...productionEventData(production), noticeId: notice._id, author, text, fileName: file?.name };
    const facts = Array.from({ length: Math.ceil(readerIds.length / READERS_PER_EVENT) }, (_, part) => ({
      subject: { id: notice._id, revision: 1 },
      data: { ...posted, userIds: readerIds.slice(part * READERS_PER_EVENT, (part + 1) * READERS_PER_EVENT) },
    }));
    await transaction.emitAll('notice.posted', facts);
    await notifyOfBooking(transaction, production);
    const message = readerIds.length > 0 ? `Beskeden er sendt til ${readerIds.length} på holdet.` : NO_READERS;
    return { noticeId: notice._id, message };
  });
};
