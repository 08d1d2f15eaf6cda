import { callUrl } from '@filmhold/contracts/common/call-address';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Route } from '@filmhold/service-kit/route';
import type { InternalRoute } from '@filmhold/service-kit/service';
import { mailsOffAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { findGuest, loadGuest } from '../hiring/index.ts';
import { placeOf } from '../postings/index.ts';
import { placesOf } from './crew-list.ts';
import { forGuest, noticesOf } from './notice.ts';
import { noticeFor } from './read-notices.ts';

export const showGuest: Route<Deps, 'GET /api/guest'> = async (deps, { query: { token } }) => {
  const { guest, production } = await loadGuest(deps, token);
  const { name, role, terms, absence, contactinfo, email, addressId, addedBy, confirmedNoticeIds = [] } = guest;
  const { title: productionTitle, company, crewPhone } = production;
  const notices = await noticesOf(deps)
    .find(forGuest(guest), { sort: { createdAt: -1, _id: -1 }, limit: pageSize.notices })
    .toArray();
  const urlOf = (id: string): string =>
    deps.settings.PUBLIC_URL + callUrl('GET /api/guest-files/:id', { id }, { token });
  return {
    guest: {
      name,
      productionTitle,
      company,
      place: placeOf(production),
      crewPhone,
      role,
      ...terms,
      absentDays: absence?.days,
      absenceMessage: absence?.message,
      contactinfo,
      email,
      getsMails: addressId !== undefined && (await mailsOffAmong(deps, [addressId])).size === 0,
      addedBy: addedBy?.name,
    },
    notices: notices.map((notice) => ({
      ...noticeFor(notice, placesOf({ guests: [guest] }), confirmedNoticeIds),
      author: { name: notice.author.name },
      file: notice.file ? urlOf(notice.file.id) : undefined,
    })),
  };
};

export const guestFileAccess: InternalRoute<Deps, 'production/guest-file-access'> = async (deps, { fileId, token }) => {
  const found = await findGuest(deps, token);
  const notice = found && (await noticesOf(deps).findOne({ 'file.id': fileId, ...forGuest(found.guest) }));
  return { allowed: Boolean(notice) };
};
