import type { Command } from '@filmhold/service-kit/service';
import { parseEmailArgument, requireUserByEmail } from '../admins/command-helpers.ts';
import type { Deps } from '../deps.ts';

/** For a stolen device, or a leak. Passwords stay, so people can log in again. */
export const endSessionsCommand: Command<Deps> = {
  usage: '<email, or "all">',
  async run(deps, [whose]) {
    const user =
      whose === 'all'
        ? undefined
        : await deps.transact((transaction) => requireUserByEmail(deps, transaction, parseEmailArgument(whose)));
    const { deletedCount } = await deps.sessions.deleteMany(user ? { userId: user._id } : {});
    return `Sessions ended: ${deletedCount}.`;
  },
};
