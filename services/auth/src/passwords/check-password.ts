import type { Identity } from '@filmhold/contracts/common/identity';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { Refusal } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { HOUR, MINUTE } from '@filmhold/service-kit/time';
import { deviceDigestOf } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import { emailKeyOf, type StoredUser } from '../model/user.ts';
import { passwordMatches } from './hashing.ts';

const message = 'Der er tastet forkert kode for mange gange.';
const FROM_ONE_CLIENT: Limit = { name: 'wrong-passwords-by-client', max: 10, windowMs: 15 * MINUTE, message };
const FROM_ALL_CLIENTS: Limit = { name: 'wrong-passwords', max: 100, windowMs: HOUR, message };

type LoginRequest = Pick<Incoming<'POST /api/login'>, 'clientAddress' | 'limit' | 'request'>;

async function firstWithPassword(users: StoredUser[], password: string): Promise<StoredUser | undefined> {
  // With no account it still hashes once.
  for (const user of users.length > 0 ? users : [undefined]) {
    if (await passwordMatches(password, user?.passwordHash)) return user;
  }
  return undefined;
}

/**
 * Resolves to the one of `users` whose password it is. Each attempt counts against the rate limits before the hashing,
 * so that a flood is refused cheaply. An attempt with the right password is then uncounted.
 */
export async function checkPassword(
  deps: Deps,
  { clientAddress, limit, request }: LoginRequest,
  { email, password, users }: { email: string; password: string; users: StoredUser[] },
): Promise<StoredUser | undefined> {
  const [key, device] = [emailKeyOf(email), deviceDigestOf(deps, request) ?? ''];
  const limitsToTake: [Limit, string][] = [[FROM_ONE_CLIENT, `${key} ${clientAddress}`]];
  // Strangers' guesses must not lock the owner out of a browser that they have used before.
  if (!users.some(({ devices }) => devices.includes(device))) limitsToTake.push([FROM_ALL_CLIENTS, key]);

  const reservations = [];
  for (const limitAndKey of limitsToTake) reservations.push(await limit(...limitAndKey));
  const user = await firstWithPassword(users, password);
  if (user) for (const reservation of reservations) void reservation.giveBack();
  return user;
}

export function wrongPassword(): Refusal {
  const text = 'Koden er forkert.';
  return new Refusal(403, 'wrong_password', text, { fields: { password: text } });
}

/** For what a session alone must not do. Resolves to the caller's account. */
export async function requireOwnPassword(
  deps: Deps,
  incoming: LoginRequest & { user: Identity; body: { password: string } },
): Promise<StoredUser> {
  const { user, body } = incoming;
  const users = await deps.users.find({ _id: user.id }).toArray();
  const checked = await checkPassword(deps, incoming, { email: user.email, password: body.password, users });
  if (!checked) throw wrongPassword();
  return checked;
}

export async function clearWrongPasswordLimits({ limits }: Deps, email: string, clientAddress: string): Promise<void> {
  const key = emailKeyOf(email);
  await Promise.all([limits.clear(FROM_ALL_CLIENTS, key), limits.clear(FROM_ONE_CLIENT, `${key} ${clientAddress}`)]);
}
