import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming } from '@filmhold/service-kit/route';
import { HOUR, MINUTE } from '@filmhold/service-kit/time';
import { deviceDigestOf } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import type { StoredUser } from '../model/user.ts';
import { passwordMatches } from './hashing.ts';

const message = 'Der er tastet forkert kode for mange gange.';
const FROM_ONE_CLIENT: Limit = { name: 'wrong-passwords-by-client', max: 10, windowMs: 15 * MINUTE, message };
const FROM_ALL_CLIENTS: Limit = { name: 'wrong-passwords', max: 100, windowMs: HOUR, message };

type LoginRequest = Pick<Incoming<'POST /api/login'>, 'clientAddress' | 'limit' | 'request'>;

/**
 * Each attempt counts against the rate limits before the hashing, so that a flood is refused cheaply. An attempt with
 * the right password is then uncounted.
 */
export async function checkPassword(
  deps: Deps,
  { clientAddress, limit, request }: LoginRequest,
  { email, password, user }: { email: string; password: string; user: StoredUser | null },
): Promise<boolean> {
  const limitsToTake: [Limit, string][] = [[FROM_ONE_CLIENT, `${email} ${clientAddress}`]];
  // Strangers' guesses must not lock the owner out of a browser that they have used before.
  if (!user?.devices.includes(deviceDigestOf(deps, request) ?? '')) limitsToTake.push([FROM_ALL_CLIENTS, email]);

  const reservations = [];
  for (const limitAndKey of limitsToTake) reservations.push(await limit(...limitAndKey));
  if (!(await passwordMatches(password, user?.passwordHash))) return false;
  for (const reservation of reservations) void reservation.giveBack();
  return true;
}

export async function clearWrongPasswordLimits({ limits }: Deps, email: string, clientAddress: string): Promise<void> {
  await Promise.all([
    limits.clear(FROM_ALL_CLIENTS, email),
    limits.clear(FROM_ONE_CLIENT, `${email} ${clientAddress}`),
  ]);
}
