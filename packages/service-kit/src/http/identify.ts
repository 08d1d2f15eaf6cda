import type { KeyObject } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Call } from '@filmhold/contracts/common/call';
import { type Identity, identity, JWT } from '@filmhold/contracts/common/identity';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import { jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { forbidden, notLoggedIn, Refusal, unavailable } from '../refusal.ts';
import { SECOND } from '../time.ts';

const CLAIMS = {
  algorithms: [JWT.algorithm],
  issuer: JWT.issuer,
  audience: JWT.audience,
  requiredClaims: ['exp'],
  clockTolerance: 5,
};

export function bearerToken(request: IncomingMessage): string | undefined {
  return /^Bearer (.+)$/.exec(request.headers.authorization ?? '')?.[1];
}

/** Checking a signature costs more than most reads, and the gateway sends a user's JWT again for a second. */
const verifiedWith = new WeakMap<readonly KeyObject[], LRUCache<string, Identity>>();

async function verify(jwt: string, keys: readonly KeyObject[]): Promise<Identity | undefined> {
  const verified = verifiedWith.get(keys) ?? new LRUCache({ max: 1000, ttl: SECOND });
  verifiedWith.set(keys, verified);
  const known = verified.get(jwt);
  if (known) return known;
  for (const key of keys) {
    const claims = await jwtVerify(jwt, key, CLAIMS).catch(() => undefined);
    if (!claims) continue;
    const user = identity.safeParse(claims.payload).data;
    verified.set(jwt, user);
    return user;
  }
  return undefined;
}

/** While auth is down a member passes for a visitor. A refusal for that would log them out, or deny what is theirs. */
export function unlessUnchecked(request: IncomingMessage, error: unknown): unknown {
  const dependsOnCaller = error instanceof Refusal && [401, 403, 404].includes(error.status);
  return dependsOnCaller && request.headers[gatewayHeaders.sessionUnchecked] ? unavailable() : error;
}

/** Who is calling, or a refusal if the call is not open to them. */
export async function identify(
  request: IncomingMessage,
  access: Call['access'],
  keys: readonly KeyObject[],
): Promise<Identity | undefined> {
  const jwt = bearerToken(request);
  const user = jwt ? await verify(jwt, keys) : undefined;
  if (access === 'anyone') return user;
  if (!user) throw unlessUnchecked(request, notLoggedIn());
  if (access === 'admin' && !user.admin) throw forbidden('Kun administratorer har adgang.');
  return user;
}
