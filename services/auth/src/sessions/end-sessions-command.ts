import type { Command } from '@filmhold/service-kit/service';
import { accountWith, addressIn } from '../admins/operator.ts';
import type { Deps } from '../deps.ts';

/** For a stolen device, or a leak. Passwords stay, so people can log in again. */
export const endSessionsCommand: Command<Deps> = {
  usage: '<email, or "all">',
  async run(deps, [whose]) {
    const user =
      whose === 'all'
        ? undefined
        : await deps.transact((transaction) => accountWith(deps, transaction, addressIn(whose)));
    const { deletedCount } = await deps.sessions.deleteMany(user ? { userId: user._id } : {});
    return `Sessions ended: ${deletedCount}.`;
  },
};
