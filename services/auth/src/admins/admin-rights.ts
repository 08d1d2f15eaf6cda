import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Command } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { StoredUser } from '../model/user.ts';
import { changeUser, createUser, findUsersByEmail } from '../store/users.ts';
import { adminEmailsWarning, logCommand, parseEmailArgument, requireUserByEmail } from './command-helpers.ts';

/**
 * Makes the account an admin, creating it if needed, and resolves to it unless it was an admin already. An unverified
 * account loses its password, because a stranger may have signed up with the address.
 */
async function grantAdmin(deps: Deps, transaction: Transaction, email: string): Promise<StoredUser | undefined> {
  const [user] = await findUsersByEmail(deps, email, transaction.session);
  if (!user) {
    return createUser(deps, transaction, { email, fname: 'Filmhold', lname: 'Admin', passwordHash: null, admin: true });
  }
  if (user.admin) return undefined;
  const changes = { admin: true, passwordHash: user.verifiedAt ? user.passwordHash : null };
  return changeUser(deps, transaction, user._id, changes, 'user.updated');
}

export async function grantConfiguredAdmins(deps: Deps): Promise<void> {
  for (const email of deps.settings.ADMIN_EMAILS) {
    await deps.transact((transaction) => grantAdmin(deps, transaction, email));
  }
}

export const grantAdminCommand: Command<Deps> = {
  usage: '<email> [reason]',
  async run(deps, [typed, ...reason]) {
    const email = parseEmailArgument(typed);
    await deps.transact(async (transaction) => {
      const granted = await grantAdmin(deps, transaction, email);
      if (granted) await logCommand(deps, transaction, 'user.admin-granted', granted, reason);
    });
    return `${email} is an admin. An account without a password gets one through "forgot password".`;
  },
};

export const revokeAdminCommand: Command<Deps> = {
  usage: '<email> [reason]',
  async run(deps, [typed, ...reason]) {
    const email = parseEmailArgument(typed);
    await deps.transact(async (transaction) => {
      const user = await requireUserByEmail(deps, transaction, email);
      if (!user.admin) return;
      await changeUser(deps, transaction, user._id, { admin: false }, 'user.updated');
      await logCommand(deps, transaction, 'user.admin-revoked', user, reason);
    });
    return `${email} is not an admin.${adminEmailsWarning(deps, email)}`;
  },
};
