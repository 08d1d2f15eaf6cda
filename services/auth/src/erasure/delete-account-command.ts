import type { Command } from '@filmhold/service-kit/service';
import { accountWith, addressIn, logCommand, warningIfConfigured } from '../admins/operator.ts';
import type { Deps } from '../deps.ts';
import { eraseAccount } from './erase-account.ts';

/** For someone who asks to be erased, but cannot log in: a suspended user, say. */
export const deleteAccountCommand: Command<Deps> = {
  usage: '<email>',
  async run(deps, [typed]) {
    const email = addressIn(typed);
    await deps.transact(async (transaction) => {
      const user = await accountWith(deps, transaction, email);
      await eraseAccount(deps, transaction, user);
      await logCommand(deps, transaction, 'user.deleted', user, []);
    });
    return `The account of ${email} is erased, and the other services follow.${warningIfConfigured(deps, email)}`;
  },
};
