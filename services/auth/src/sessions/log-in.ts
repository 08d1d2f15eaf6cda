import { newId } from '@filmhold/service-kit/database/connect';
import { digest } from '@filmhold/service-kit/digest';
import { forbidden, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { deviceTokenOf, sessionDigestsOf, setLoginCookies } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import { expiryAfterUse } from '../model/session.ts';
import { withDevice } from '../model/user.ts';
import { checkPassword } from '../passwords/check-password.ts';
import { spendCode } from '../second-factor/spend-code.ts';
import { newSecret } from '../secret.ts';
import { findUsersByEmail } from '../store/users.ts';
import { browserOf } from './browser-name.ts';

const wrongLogin = (): Refusal => new Refusal(401, 'wrong_login', 'Forkert email eller kode.');

export const logIn: Route<Deps, 'POST /api/login'> = async (deps, incoming) => {
  const { body, request, response } = incoming;
  const user = await checkPassword(deps, incoming, { ...body, users: await findUsersByEmail(deps, body.email) });
  if (!user) throw wrongLogin();
  if (user.suspended) {
    throw forbidden('Din profil er suspenderet. Skriv til os via kontaktsiden, hvis du er uenig.', 'suspended');
  }
  if (!user.verifiedAt) {
    throw forbidden('Du skal først bekræfte din email med aktiveringslinket, vi har sendt dig.', 'email_unverified');
  }
  await spendCode(deps, incoming, user);

  const tokens = { session: newSecret(), device: deviceTokenOf(deps, request) ?? newSecret() };
  const device = digest(tokens.device);
  const loggedInAt = deps.now();
  await deps.transact(async ({ session }) => {
    // A reset, a suspension, a new address or a second factor may have come while the password was being checked.
    const unchanged = {
      _id: user._id,
      email: user.email,
      passwordHash: user.passwordHash,
      suspended: { $ne: true },
      'secondFactor.encryptedSecret': user.secondFactor?.encryptedSecret ?? null,
    };
    const update = {
      $set: { devices: withDevice(user.devices, device), loggedInAt },
      $unset: { redirectTo: true },
    } as const;
    const { matchedCount } = await deps.users.updateOne(unchanged, update, { session });
    if (matchedCount === 0) throw wrongLogin();
    if (user.unproven) {
      const openedHere = { _id: user._id, 'unproven.openedBy': device };
      await deps.users.updateOne(openedHere, { $unset: { unproven: true } }, { session });
    }
    await deps.sessions.deleteMany({ _id: { $in: sessionDigestsOf(deps, request) } }, { session });
    const expiresAt = expiryAfterUse(loggedInAt, loggedInAt);
    const started = {
      _id: digest(tokens.session),
      sessionId: newId(),
      userId: user._id,
      browser: browserOf(request.get('user-agent')),
      passedSecondFactor: user.secondFactor && (true as const),
      loggedInAt,
      expiresAt,
    };
    await deps.sessions.insertOne(started, { session });
  });
  setLoginCookies(deps, response, tokens);
  return { message: 'Du er nu logget ind.' };
};
