import { domainToUnicode } from 'node:url';
import { addressKey } from '@filmhold/contracts/common/address-key';

/** The ways in which an address may have been stored: as typed, and with its domain in ASCII or in Unicode. */
export function spellingsOf(address: string): string[] {
  const key = addressKey(address);
  const domainStart = key.lastIndexOf('@') + 1;
  return [address, key, key.slice(0, domainStart) + domainToUnicode(key.slice(domainStart))];
}
