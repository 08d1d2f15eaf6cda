import { addressKey } from '@filmhold/contracts/common/address-key';
import * as maxLength from '@filmhold/contracts/common/max-length';

export function idsIn(json: string): string[] {
  return [...new Set(json.match(/(?<=")[0-9a-f]{24}(?=")/g))];
}

function addressesIn(json: string): string[] {
  return json
    .split(/\\.|[\s"<>(),:;]/)
    .filter((word) => word.includes('@') && word.length <= maxLength.email + 1)
    .map((word) => word.replace(/[.!?]$/, '').toLowerCase())
    .flatMap((address) => [address, addressKey(address)]);
}

/** Every id and address in a record. They are stored with it, so that the records about a person can be erased. */
export function mentionsIn(json: string): string[] {
  return [...idsIn(json), ...new Set(addressesIn(json))];
}
