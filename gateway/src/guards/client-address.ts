import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** One subscriber has a whole IPv6 /64, so limits count the network and not the address. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/** Each trusted proxy appends the address that it saw. What stands before those is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, trustedHops: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const chain = [...forwarded.map((address) => address.trim()).filter(Boolean), socket.remoteAddress ?? ''];
  return networkOf(chain[Math.max(0, chain.length - 1 - trustedHops)] ?? '');
}
