import { addressKey } from '@filmhold/contracts/address-key';
import { spellingsOf } from '@filmhold/service-kit/address-spellings';

export function isSameAddress(one: string, other: string): boolean {
  return addressKey(one) === addressKey(other);
}

/** A query condition that finds an address under either spelling of its domain, since addresses are stored as typed. */
export function anySpellingOf(address: string): { $in: string[] } {
  return { $in: spellingsOf(address) };
}
