import type { Identity } from '@filmhold/contracts/common/identity';
import { audienceOf, type CrewPlace, personIdOf } from '@filmhold/contracts/production/notice-audience';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { invalid, notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { addConfirmedNotice, loadGuest, notifyOfBooking } from '../hiring/index.ts';
import type { StoredProduction } from '../postings/index.ts';
import { loadCrew, placesOf } from './crew-list.ts';
import { findReadableNotice, forGuest, noticeNotFound, noticesOf } from './notice.ts';

/** One person, with all their places on the crew. */
interface Confirmer {
  production: StoredProduction;
  places: CrewPlace[];
}

async function guestConfirming(deps: Deps, { session }: Transaction, _id: string, token: string): Promise<Confirmer> {
  const { guest, production } = await loadGuest(deps, token, session);
  if (!(await noticesOf(deps).findOne({ _id, ...forGuest(guest) }, { session }))) throw noticeNotFound();
  return { production, places: placesOf({ guests: [guest] }) };
}

async function userConfirming(
  deps: Deps,
  { session }: Transaction,
  _id: string,
  { user, memberId }: { user?: Identity; memberId?: string | null },
): Promise<Confirmer> {
  if (!user) throw notLoggedIn();
  const notice = await noticesOf(deps).findOne({ _id }, { session });
  const readable = notice && (await findReadableNotice(deps, user.id, notice, session));
  if (!readable || (memberId && !readable.access.manages)) throw noticeNotFound();
  const { production, access } = readable;
  if (!memberId) return { production, places: placesOf(access) };

  const crew = placesOf(await loadCrew(deps, production, session));
  const named = crew.find((place) => place._id === memberId);
  const places = crew.filter((place) => named && personIdOf(place) === personIdOf(named));
  if (audienceOf(notice, places).length === 0) throw invalid('Beskeden er ikke til den person.', 'memberId');
  return { production, places };
}

/** A confirmation is stored on the reader's place, so that a whole crew can confirm at once without a write conflict. */
export const confirmNotice: Route<Deps, 'POST /api/notices/:id/seen'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { token, memberId } = body ?? {};
    const { production, places } = await (token
      ? guestConfirming(deps, transaction, params.id, token)
      : userConfirming(deps, transaction, params.id, { user, memberId }));
    const isNew = await addConfirmedNotice(deps, transaction, places, params.id);
    if (isNew) await notifyOfBooking(transaction, production, [places[0]?.userId]);
    const isByManager = memberId && !token;
    return { message: isByManager ? 'Bekræftelsen er noteret.' : 'Tak. Produktionen kan se, at du har læst beskeden.' };
  });
