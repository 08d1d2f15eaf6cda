import type { KeyObject } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Call } from '@filmhold/contracts/calls/call';
import { type Identity, identity, JWT } from '@filmhold/contracts/identity';
import { gatewayHeaders } from '@filmhold/contracts/services';
import { jwtVerify } from 'jose';
import { forbidden, notLoggedIn, unavailable } from '../refusal.ts';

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

async function verify(jwt: string, keys: readonly KeyObject[]): Promise<Identity | undefined> {
  for (const key of keys) {
    const verified = await jwtVerify(jwt, key, CLAIMS).catch(() => undefined);
    if (verified) return identity.safeParse(verified.payload).data;
  }
  return undefined;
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
  // A 401 would log out someone whose session is fine.
  if (!user) throw request.headers[gatewayHeaders.sessionUnchecked] ? unavailable() : notLoggedIn();
  if (access === 'admin' && !user.admin) throw forbidden('Kun administratorer har adgang.');
  return user;
}
