import type { EventData } from '@filmhold/contracts/events';
import type { Terms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { mailsOffAmong } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { placeOf, productionEventData, type StoredProduction, subjectOf } from '../../postings/index.ts';
import { inGroups } from '../../shared/in-groups.ts';
import type { StoredGuest } from '../guest.ts';

type Changed = EventData<'guests.changed'>;
type MailedGuest = NonNullable<EventData<'notice.posted'>['guests']>[number];

/** The guest must have an address. */
export async function asMailedGuest(
  { settings }: Deps,
  { managers: [owner] }: StoredProduction,
  { _id: memberId, email = '', role, addedBy = owner, token }: StoredGuest,
): Promise<MailedGuest> {
  const mailKey = settings.SEAL_PUBLIC_KEY?.[0];
  return { memberId, email, role, addedBy, sealedToken: mailKey && token && (await encryptForMail(token, mailKey)) };
}

/** Mails a change to those of the guests who get mails, and resolves to how many do not. */
export async function tellGuests(
  deps: Deps,
  { session, emitAll }: Transaction,
  production: StoredProduction,
  change: Changed['change'],
  guests: (StoredGuest & { formerTerms?: Terms })[],
): Promise<number> {
  const addressIds = guests.flatMap(({ addressId }) => addressId ?? []);
  const stoppedIds = await mailsOffAmong(deps, addressIds, session);
  const reached = guests.filter(({ addressId }) => addressId && !stoppedIds.has(addressId));
  const mailed = await Promise.all(
    reached.map(async (guest) => {
      const { terms, formerTerms, absence } = guest;
      return { ...(await asMailedGuest(deps, production, guest)), terms, formerTerms, absentDays: absence?.days ?? [] };
    }),
  );
  const about = { ...productionEventData(production), change, place: placeOf(production) };
  const facts = inGroups(mailed).map((group) => ({
    subject: subjectOf(production),
    data: { ...about, guests: group },
  }));
  await emitAll('guests.changed', facts);
  return guests.length - reached.length;
}

/** Stops the mails that still wait to leave with these guests' links. */
export function voidGuestMails({ emitAll }: Transaction, guests: StoredGuest[]): Promise<void> {
  const facts = guests.flatMap(({ _id: memberId, addressId }) =>
    addressId ? { subject: { id: memberId, revision: 0 }, data: { memberId, addressId } } : [],
  );
  return emitAll('guest.link-ended', facts);
}
