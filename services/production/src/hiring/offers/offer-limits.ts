import { addressKey } from '@filmhold/contracts/common/address-key';
import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import type { WantedOffer } from './offer.ts';

const daily = (name: string, max: number, message: string): Limit => ({ name, max, windowMs: DAY, message });
const OFFER_LIMIT = daily('offers', 100, 'Du har sendt mange tilbud i dag.');
const ADDRESS_LIMIT = daily('offers-by-address', 30, 'Du har sendt mange tilbud til emailadresser i dag.');
const PERSON_LIMIT = daily('offers-to-one', 3, 'Du har sendt flere tilbud til den samme person i dag.');

/** Counts the offers against their limits, unless `work` fails. */
export async function withinOfferLimits<Made>(
  { user, limit }: Pick<Incoming<'GET /api/offers'>, 'user' | 'limit'>,
  wanted: WantedOffer[],
  work: () => Promise<Made>,
): Promise<Made> {
  const uses = [];
  try {
    for (const { userId, email } of wanted) {
      const person = userId ?? (email && addressKey(email));
      uses.push(await limit(OFFER_LIMIT, user.id));
      if (email) uses.push(await limit(ADDRESS_LIMIT, user.id));
      if (person) uses.push(await limit(PERSON_LIMIT, `${user.id} ${person}`));
    }
    return await work();
  } catch (error) {
    for (const use of uses) void use.giveBack();
    throw error;
  }
}
