import { email as emailAddress } from '@filmhold/contracts/common/fields';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { CommandError } from '@filmhold/service-kit/service/run-command';
import type { Deps } from '../deps.ts';
import { emailKeyOf, type StoredUser } from '../model/user.ts';
import { findUsersByEmail } from '../store/users.ts';

const descriptions = {
  'user.admin-granted': 'Gjorde en bruger til administrator',
  'user.admin-revoked': 'Fjernede en brugers administratorrettigheder',
  'user.email-changed': 'Ændrede en brugers email',
  'user.second-factor-cleared': 'Slog en brugers totrinslogin fra',
  'user.deleted': 'Slettede en profil',
};

export function parseEmailArgument(typed = ''): string {
  const email = emailAddress().safeParse(typed).data;
  if (!email) throw new CommandError(`"${typed}" is not an email address.`);
  return email;
}

export async function requireUserByEmail(deps: Deps, { session }: Transaction, email: string): Promise<StoredUser> {
  const [user, ...others] = await findUsersByEmail(deps, email, session);
  if (!user) throw new CommandError(`${email} has no account.`);
  if (user.email !== email && others.length > 0) {
    throw new CommandError(`Name one of its accounts: ${[user, ...others].map((each) => each.email).join(', ')}.`);
  }
  return user;
}

/** The words after a command's own arguments are its reason. */
export function logCommand(
  deps: Deps,
  transaction: Transaction,
  action: keyof typeof descriptions,
  { _id: targetId }: StoredUser,
  reason: string[],
): Promise<void> {
  const description = descriptions[action];
  return logAdminAction(deps, transaction, null, { action, description, targetId, reason: reason.join(' ') });
}

export function adminEmailsWarning({ settings }: Deps, email: string): string {
  return settings.ADMIN_EMAILS.map(emailKeyOf).includes(emailKeyOf(email))
    ? ` Remove ${email} from ADMIN_EMAILS, or the next start makes it an admin again.`
    : '';
}
