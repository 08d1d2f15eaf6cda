import type { Command } from '@filmhold/service-kit/service';
import { parseEmailArgument, requireUserByEmail } from '../admins/command-helpers.ts';
import type { Deps } from '../deps.ts';
import { revokeAccess } from '../store/users.ts';

/** For a stolen device, or a leak. Passwords stay, so people can log in again. */
export const endSessionsCommand: Command<Deps> = {
  usage: '<email, or "all">',
  async run(deps, [whose]) {
    if (whose === 'all') {
      const { deletedCount } = await deps.sessions.deleteMany({});
      await deps.transact(({ emit }) => emit('user.access-revoked', { id: 'all', revision: 0 }, {}));
      return `Sessions ended: ${deletedCount}.`;
    }
    return deps.transact(async (transaction) => {
      const user = await requireUserByEmail(deps, transaction, parseEmailArgument(whose));
      return `Sessions ended: ${await revokeAccess(deps, transaction, user._id)}.`;
    });
  },
};
