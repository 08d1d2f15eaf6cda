import { adminLogOf } from '@filmhold/service-kit/admin-log';
import { notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import { isProven } from '../model/user.ts';

/** The user's data in this service. Fields are listed one by one, so that no hash is exported by accident. */
export async function accountData({ db, users, sessions, links }: Deps, userId: string): Promise<object> {
  const user = await users.findOne({ _id: userId });
  if (!user) throw notLoggedIn();
  const { email, fname, lname, admin, createdAt, verifiedAt, loggedInAt, suspended, redirectTo } = user;
  const sessionFields = { _id: 0, browser: 1, loggedInAt: 1, usedAt: 1, expiresAt: 1 };
  const logFields = { _id: 0, description: 1, reason: 1, at: 1 };
  return {
    account: { id: userId, email, fname, lname, admin, createdAt, verifiedAt, loggedInAt, suspended },
    signedUpFrom: redirectTo,
    addressIsProven: isProven(user),
    hasSecondFactor: Boolean(user.secondFactor),
    knownBrowsers: user.devices.length,
    sessions: await sessions.find({ userId }).project(sessionFields).toArray(),
    mailedLinks: await links.find({ userId }).project({ _id: 0, purpose: 1, expiresAt: 1 }).toArray(),
    doneToYouByAdmins: await adminLogOf(db)
      .find({ targetId: userId })
      .project({ ...logFields, previousName: '$targetName' })
      .toArray(),
    doneByYouAsAdmin: await adminLogOf(db).find({ adminId: userId }).project(logFields).toArray(),
  };
}
