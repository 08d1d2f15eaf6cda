import type { Command } from '@filmhold/service-kit/service';
import { adminEmailsWarning, logCommand, parseEmailArgument, requireUserByEmail } from '../admins/command-helpers.ts';
import type { Deps } from '../deps.ts';
import { eraseAccount, eraseAccountsMatching } from './erase-account.ts';

/** For someone who asks to be erased, but cannot log in: a suspended user, say. */
export const deleteAccountCommand: Command<Deps> = {
  usage: '<email>',
  async run(deps, [typed]) {
    const email = parseEmailArgument(typed);
    await deps.transact(async (transaction) => {
      const user = await requireUserByEmail(deps, transaction, email);
      await eraseAccount(deps, transaction, user);
      await logCommand(deps, transaction, 'user.deleted', user, []);
    });
    return `The account of ${email} is erased, and the other services follow.${adminEmailsWarning(deps, email)}`;
  },
};

/** A restore runs it with the ids of all who have been erased, so that the backup brings none of them back. */
export const eraseAccountsCommand: Command<Deps> = {
  usage: '<id> [id ...]',
  run: async (deps, ids) => `Accounts erased: ${await eraseAccountsMatching(deps, { _id: { $in: ids } })}.`,
};
