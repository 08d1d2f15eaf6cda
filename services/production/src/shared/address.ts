import { addressKey } from '@filmhold/contracts/common/address-key';
import { spellingsOf } from '@filmhold/service-kit/address-spellings';

export function isSameAddress(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && other !== undefined && addressKey(one) === addressKey(other);
}

/** A query condition that finds an address under either spelling of its domain, since addresses are stored as typed. */
export function anySpellingOf(address: string | undefined): { $in: string[] } {
  return { $in: address ? spellingsOf(address) : [] };
}
