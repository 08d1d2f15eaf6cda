import type { GuestContact } from '@filmhold/contracts/production/calls/offers';
import type { Deps } from '../../deps.ts';
import { guestsOf, type StoredGuest } from '../guest.ts';

const MAX_GUESTS = 2000;

/** Two bookings are taken to be one person's if they have the same name, and the same address or else the same number. */
function personKey({ name, addressId, contactinfo }: StoredGuest): string {
  return `${name.toLowerCase()} ${addressId ?? contactinfo.toLowerCase().replace(/^(?:\+|00)45|[\s.-]/g, '')}`;
}

/** Lists the guests of these productions, the latest first, without those who have had their details removed. */
export async function guestContacts(deps: Deps, titles: Map<string, string>): Promise<GuestContact[]> {
  const guests = await guestsOf(deps)
    .find({ productionId: { $in: [...titles.keys()] }, token: { $exists: true } })
    .sort({ _id: -1 })
    .limit(MAX_GUESTS)
    .toArray();
  return [...Map.groupBy(guests, personKey).values()].flatMap((bookings) =>
    bookings.slice(0, 1).map(({ _id: memberId, name, email, contactinfo, terms: { pay } }) => ({
      memberId,
      name,
      email,
      contactinfo,
      pay,
      roles: [...new Set(bookings.map(({ role }) => role))],
      productions: bookings.map(({ productionId, role, terms: { days } }) => ({
        productionId,
        title: titles.get(productionId) ?? '',
        role,
        days,
      })),
    })),
  );
}
