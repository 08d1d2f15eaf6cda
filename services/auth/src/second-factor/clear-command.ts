import type { Command } from '@filmhold/service-kit/service';
import { logCommand, parseEmailArgument, requireUserByEmail } from '../admins/command-helpers.ts';
import type { Deps } from '../deps.ts';
import { revokeAccess, setSecondFactor } from '../store/users.ts';

/** For someone who has lost both the phone and the recovery codes. The phone's session ends too. */
export const clearSecondFactorCommand: Command<Deps> = {
  usage: '<email> [reason]',
  run(deps, [typed, ...reason]) {
    const email = parseEmailArgument(typed);
    return deps.transact(async (transaction) => {
      const user = await requireUserByEmail(deps, transaction, email);
      if (!user.secondFactor) return `${email} has no second factor.`;
      await setSecondFactor(deps, transaction, user._id, undefined);
      await revokeAccess(deps, transaction, user._id);
      await logCommand(deps, transaction, 'user.second-factor-cleared', user, reason);
      return `${email} logs in with the password alone now, and is told by mail. Its sessions are ended.`;
    });
  },
};
