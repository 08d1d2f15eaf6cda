import { email as emailAddress } from '@filmhold/contracts/fields';
import { parseInput } from '@filmhold/service-kit/http/parse-input';
import type { Command } from '@filmhold/service-kit/service';
import { CommandError } from '@filmhold/service-kit/service/run-command';
import { changeUser, createUser } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';

/** Only the owner of the address can get in: a password that was set without proof of the address is dropped. */
function grantAdmin(deps: Deps, email: string): Promise<unknown> {
  return deps.transact(async (transaction) => {
    const user = await deps.users.findOne({ email }, { session: transaction.session });
    if (!user) {
      return createUser(deps, transaction, {
        email,
        fname: 'Filmhold',
        lname: 'Admin',
        passwordHash: null,
        admin: true,
      });
    }
    if (user.admin) return user;
    const changes = { admin: true, passwordHash: user.verifiedAt ? user.passwordHash : null };
    return changeUser(deps, transaction, user._id, changes, 'user.updated');
  });
}

export async function grantConfiguredAdmins(deps: Deps): Promise<void> {
  for (const email of deps.settings.ADMIN_EMAILS) await grantAdmin(deps, email);
}

export const grantAdminCommand: Command<Deps> = {
  usage: '<email>',
  async run(deps, [typed]) {
    const email = parseInput(emailAddress(), typed);
    await grantAdmin(deps, email);
    return `${email} is an admin. An account without a password gets one through "forgot password".`;
  },
};

export const revokeAdminCommand: Command<Deps> = {
  usage: '<email>',
  async run(deps, [typed]) {
    const email = parseInput(emailAddress(), typed);
    const user = await deps.users.findOne({ email });
    if (!user) throw new CommandError(`${email} has no account.`);
    await deps.transact((transaction) => changeUser(deps, transaction, user._id, { admin: false }, 'user.updated'));
    const configured = deps.settings.ADMIN_EMAILS.includes(email);
    return `${email} is not an admin.${configured ? ' Remove it from ADMIN_EMAILS, or the next start grants it again.' : ''}`;
  },
};
