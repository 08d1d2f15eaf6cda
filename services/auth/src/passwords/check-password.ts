import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming } from '@filmhold/service-kit/route';
import { HOUR, MINUTE } from '@filmhold/service-kit/time';
import type { StoredUser } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';
import { deviceOf } from '../sessions/cookies.ts';
import { passwordMatches } from './hashing.ts';

const message = 'Der er tastet forkert kode for mange gange.';
const FROM_ONE_CLIENT: Limit = { name: 'wrong-passwords-by-client', max: 10, windowMs: 15 * MINUTE, message };
const IN_ALL: Limit = { name: 'wrong-passwords', max: 100, windowMs: HOUR, message };

type Attempt = Pick<Incoming<'POST /api/login'>, 'clientAddress' | 'limit' | 'request'>;

/** Each try is counted before the hashing, so that a flood is refused cheaply. A right password is given back. */
export async function checkPassword(
  deps: Deps,
  { clientAddress, limit, request }: Attempt,
  { email, password, user }: { email: string; password: string; user: StoredUser | null },
): Promise<boolean> {
  const counts: [Limit, string][] = [[FROM_ONE_CLIENT, `${email} ${clientAddress}`]];
  // Strangers' guesses must not lock the owner out of a browser that they have used before.
  if (!user?.devices.includes(deviceOf(deps, request) ?? '')) counts.push([IN_ALL, email]);

  const uses = [];
  for (const count of counts) uses.push(await limit(...count));
  if (!(await passwordMatches(password, user?.passwordHash))) return false;
  for (const use of uses) void use.giveBack();
  return true;
}

export async function forgiveWrongPasswords({ limits }: Deps, email: string, clientAddress: string): Promise<void> {
  await Promise.all([limits.clear(IN_ALL, email), limits.clear(FROM_ONE_CLIENT, `${email} ${clientAddress}`)]);
}
