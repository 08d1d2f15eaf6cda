import { type Identity, JWT } from '@filmhold/contracts/common/identity';
import { digest } from '@filmhold/service-kit/digest';
import type { InternalRoute } from '@filmhold/service-kit/service';
import { after, HOUR } from '@filmhold/service-kit/time';
import { SignJWT } from 'jose';
import type { Deps } from '../deps.ts';
import { expiryAfterUse } from '../model/session.ts';

function sign({ settings }: Deps, identity: Identity): Promise<string> {
  return new SignJWT({ ...identity })
    .setProtectedHeader({ alg: JWT.algorithm })
    .setIssuer(JWT.issuer)
    .setAudience(JWT.audience)
    .setExpirationTime('1m')
    .sign(settings.JWT_PRIVATE_KEY[0]);
}

export const exchangeSession: InternalRoute<Deps, 'auth/session'> = async (deps, { token }) => {
  const now = deps.now();
  const session = await deps.sessions.findOne({ _id: digest(token), expiresAt: { $gt: now } });
  const stored = session && (await deps.users.findOne({ _id: session.userId }));
  // An account with a second factor accepts only the sessions that have passed it.
  if (!stored || (stored.secondFactor && !session.passedSecondFactor)) return { session: null };

  // At most one write an hour, however busy the session is.
  if (now > after(session.usedAt ?? session.loggedInAt, HOUR)) {
    const used = { usedAt: now, expiresAt: expiryAfterUse(session.loggedInAt, now) };
    await deps.sessions.updateOne({ _id: session._id }, { $set: used });
  }

  const { _id: id, email, fname, lname } = stored;
  const needsSecondFactor = stored.admin && deps.settings.ADMINS_NEED_SECOND_FACTOR && !stored.secondFactor;
  const unproven = stored.unproven && (true as const);
  const user = { id, email, fname, lname, unproven, admin: stored.admin && !needsSecondFactor && !unproven };
  const jwt = await sign(deps, { ...user, sessionId: session.sessionId, loggedInAt: session.loggedInAt.getTime() });
  return { session: { jwt, user: { ...user, needsSecondFactor: needsSecondFactor || undefined } } };
};
