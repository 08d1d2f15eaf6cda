import type { Command } from '@filmhold/service-kit/service';
import { CommandError } from '@filmhold/service-kit/service/run-command';
import { accountOf, subjectOf } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';
import { accountWith, addressIn, logCommand, warningIfConfigured } from './operator.ts';

/** No call does this: an admin who could change an address could take over the account. */
export const changeEmailCommand: Command<Deps> = {
  usage: '<old> <new> [reason]',
  async run(deps, [old, next, ...reason]) {
    const [previousEmail, email] = [addressIn(old), addressIn(next)];
    await deps.transact(async (transaction) => {
      const { session, emit } = transaction;
      const user = await accountWith(deps, transaction, previousEmail);
      if (await deps.users.findOne({ email }, { session })) throw new CommandError(`${email} already has an account.`);
      const changed = { ...user, email, devices: [], revision: user.revision + 1 };
      await deps.users.replaceOne({ _id: user._id }, changed, { session });
      await deps.sessions.deleteMany({ userId: user._id }, { session });
      await deps.links.deleteMany({ userId: user._id }, { session });
      await emit('user.email-changed', subjectOf(changed), { ...accountOf(changed), previousEmail });
      await logCommand(deps, transaction, 'user.email-changed', user, reason);
    });
    const done = `The address is now ${email}. Sessions and links are void, and ${previousEmail} is told.`;
    return done + warningIfConfigured(deps, previousEmail);
  },
};
