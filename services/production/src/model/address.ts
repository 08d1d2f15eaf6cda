import { domainToUnicode } from 'node:url';
import { addressKey } from '@filmhold/contracts/address-key';

export function isSameAddress(one: string, other: string): boolean {
  return addressKey(one) === addressKey(other);
}

/** A query condition that finds an address under either spelling of its domain, since addresses are stored as typed. */
export function anySpellingOf(address: string): { $in: string[] } {
  const key = addressKey(address);
  const domainStart = key.lastIndexOf('@') + 1;
  return { $in: [address, key, key.slice(0, domainStart) + domainToUnicode(key.slice(domainStart))] };
}
