import * as pageSize from '@filmhold/contracts/production/page-size';
import { fileUrl } from '@filmhold/contracts/upload/files';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { isNoticeFor, noticeNotFound } from '../model/crew.ts';
import { agreedTerms } from '../model/hire.ts';
import { productionNotFound } from '../model/production.ts';
import { findNoticeAccess, findReadableNotice } from '../store/notice-access.ts';
import { notifyOfBooking } from '../store/notify-managers.ts';

/** For each notice, the hires who have confirmed it. */
async function confirmersOf(deps: Deps, productionId: string, ids: string[]): Promise<Map<string, string[]>> {
  const groups = await deps.applications
    .aggregate<{ _id: string; userIds: string[] }>([
      { $match: { productionId, status: 'hired' } },
      { $project: { userId: 1, noticeId: { $setIntersection: ['$confirmedNoticeIds', ids] } } },
      { $unwind: '$noticeId' },
      { $group: { _id: '$noticeId', userIds: { $addToSet: '$userId' } } },
    ])
    .toArray();
  return new Map(groups.map(({ _id, userIds }) => [_id, userIds.toSorted()]));
}

export const listNotices: Route<Deps, 'GET /api/production/:id/notices'> = async (deps, { user, params, query }) => {
  const production = await deps.findProduction(params.id);
  const access = production && (await findNoticeAccess(deps, user.id, production));
  if (!access) throw productionNotFound();
  const { page = 1 } = query;
  const limit = pageSize.notices;
  const { found, total } = await findPage(deps.notices, access.filter, {
    sort: { createdAt: -1, _id: -1 },
    page,
    limit,
  });
  const ids = found.map(({ _id }) => _id);
  const confirmers = access.manages ? await confirmersOf(deps, production._id, ids) : undefined;
  const workDays = access.hires.flatMap((hire) => agreedTerms(production, hire).days);
  const confirmedIds = access.hires.flatMap(({ confirmedNoticeIds = [] }) => confirmedNoticeIds);

  const notices = found.map((notice) => {
    const { _id, text, file, days = null, author, createdAt } = notice;
    const isForReader = access.hires.length > 0 && author.userId !== user.id && isNoticeFor(notice, workDays);
    return {
      _id,
      text,
      file: file ? fileUrl(deps.settings.PUBLIC_URL, 'resume', file.id) : undefined,
      fileName: file?.name,
      previewable: file?.previewable,
      days,
      author,
      createdAt: createdAt.toISOString(),
      seen: isForReader ? confirmedIds.includes(_id) : undefined,
      seenBy: confirmers && (confirmers.get(_id) ?? []),
    };
  });
  return { notices, hasMore: page * limit < total };
};

/** It is stored on the reader's hire, so that a whole crew can confirm at once without a conflict. */
export const confirmNotice: Route<Deps, 'POST /api/notices/:id/seen'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const notice = await deps.notices.findOne({ _id: params.id }, { session });
    const readable = notice && (await findReadableNotice(deps, user.id, notice, session));
    if (!readable) throw noticeNotFound();
    const { modifiedCount } = await deps.applications.updateMany(
      { _id: { $in: readable.access.hires.map(({ _id }) => _id) } },
      { $addToSet: { confirmedNoticeIds: notice._id } },
      { session },
    );
    if (modifiedCount > 0) await notifyOfBooking(transaction, readable.production, [user.id]);
    return { message: 'Tak. Produktionen kan se, at du har læst beskeden.' };
  });
