import { audienceOf, type CrewPlace } from '@filmhold/contracts/production/notice-audience';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { fileUrl } from '@filmhold/contracts/upload/files';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { findProduction, productionNotFound } from '../postings/index.ts';
import { placesOf } from './crew-list.ts';
import { confirmersOf, findNoticeAccess, noticesOf, type StoredNotice } from './notice.ts';

/** Shows a notice to a reader who has these places on the crew, and has confirmed these notices. */
export function noticeFor(notice: StoredNotice, places: CrewPlace[], confirmedIds: string[]): CrewNotice {
  const { _id, text, file, days = null, daysMoved, author, createdAt } = notice;
  return {
    _id,
    text,
    fileName: file?.name,
    previewable: file?.previewable,
    days,
    daysMoved,
    author,
    createdAt: createdAt.toISOString(),
    seen: audienceOf(notice, places).length > 0 ? confirmedIds.includes(_id) : undefined,
  };
}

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
  const ownPlaces = placesOf(access);
  const confirmedIds = access.hires.flatMap(({ confirmedNoticeIds = [] }) => confirmedNoticeIds);

  const notices = found.map((notice) => ({
    ...noticeFor(notice, ownPlaces, confirmedIds),
    file: notice.file ? fileUrl(deps.settings.PUBLIC_URL, 'resume', notice.file.id) : undefined,
    sentTo: access.manages ? notice.sentTo : undefined,
    seenBy: confirmers?.get(notice._id),
  }));
  return { notices, hasMore: page * limit < total };
};
