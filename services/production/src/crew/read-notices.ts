import { audienceOf } from '@filmhold/contracts/production/notice-audience';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { fileUrl } from '@filmhold/contracts/upload/files';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { addConfirmedNotice, notifyOfBooking } from '../hiring/index.ts';
import { findProduction, productionNotFound } from '../postings/index.ts';
import { placesOf } from './crew-list.ts';
import { confirmersOf, findNoticeAccess, findReadableNotice, noticeNotFound, noticesOf } from './notice.ts';

export const listNotices: Route<Deps, 'GET /api/production/:id/notices'> = async (deps, { user, params, query }) => {
  const production = await findProduction(deps, params.id);
  const access = production && (await findNoticeAccess(deps, user.id, production));
  if (!access) throw productionNotFound();
  const { page = 1 } = query;
  const limit = pageSize.notices;
  const { found, total } = await findPage(noticesOf(deps), access.filter, {
    sort: { createdAt: -1, _id: -1 },
    page,
    limit,
  });
  const confirmers = access.manages ? await confirmersOf(deps, production._id, found) : undefined;
  const ownPlaces = placesOf({ hires: access.hires, members: [] });
  const confirmedIds = access.hires.flatMap(({ confirmedNoticeIds = [] }) => confirmedNoticeIds);

  const notices = found.map((notice) => {
    const { _id, text, file, days = null, author, createdAt } = notice;
    const isForReader = audienceOf(notice, ownPlaces).length > 0;
    return {
      _id,
      text,
      file: file ? fileUrl(deps.settings.PUBLIC_URL, 'resume', file.id) : undefined,
      fileName: file?.name,
      previewable: file?.previewable,
      days,
      daysMoved: notice.daysMoved,
      author,
      createdAt: createdAt.toISOString(),
      seen: isForReader ? confirmedIds.includes(_id) : undefined,
      sentTo: access.manages ? notice.sentTo : undefined,
      seenBy: confirmers && (confirmers.get(_id) ?? []),
    };
  });
  return { notices, hasMore: page * limit < total };
};

/** A confirmation is stored on the reader's hire, so that a whole crew can confirm at once without a write conflict. */
export const confirmNotice: Route<Deps, 'POST /api/notices/:id/seen'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const notice = await noticesOf(deps).findOne({ _id: params.id }, { session });
    const readable = notice && (await findReadableNotice(deps, user.id, notice, session));
    if (!readable) throw noticeNotFound();
    const isNew = await addConfirmedNotice(deps, transaction, readable.access.hires, notice._id);
    if (isNew) await notifyOfBooking(transaction, readable.production, [user.id]);
    return { message: 'Tak. Produktionen kan se, at du har læst beskeden.' };
  });
