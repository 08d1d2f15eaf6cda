import type { Command } from '@filmhold/service-kit/service';
import { CommandError } from '@filmhold/service-kit/service/run-command';
import type { Deps } from '../deps.ts';
import { accountOf, emailKeyOf, subjectOf } from '../model/user.ts';
import { findUsersByEmail, revokeAccess } from '../store/users.ts';
import { adminEmailsWarning, logCommand, parseEmailArgument, requireUserByEmail } from './command-helpers.ts';

/** A command and not a route, because an admin who could change an address could take over the account. */
export const changeEmailCommand: Command<Deps> = {
  usage: '<old> <new> [reason]',
  async run(deps, [old, next, ...reason]) {
    const [previousEmail, email] = [parseEmailArgument(old), parseEmailArgument(next)];
    await deps.transact(async (transaction) => {
      const { session, emit } = transaction;
      const user = await requireUserByEmail(deps, transaction, previousEmail);
      // An account may change to another spelling of its own address.
      const holders = await findUsersByEmail(deps, email, session);
      if (user.email === email || holders.some(({ _id }) => _id !== user._id)) {
        throw new CommandError(`${email} already has an account.`);
      }
      const changed = {
        ...user,
        email,
        emailKey: emailKeyOf(email),
        devices: [],
        // The browsers that opened a link to the old address prove nothing about the new.
        unproven: user.unproven && { openedBy: [] },
        revision: user.revision + 1,
      };
      await deps.users.replaceOne({ _id: user._id }, changed, { session });
      await revokeAccess(deps, transaction, user._id);
      await deps.links.deleteMany({ userId: user._id }, { session });
      await emit('user.email-changed', subjectOf(changed), { ...accountOf(changed), previousEmail: user.email });
      await logCommand(deps, transaction, 'user.email-changed', user, reason);
    });
    const done = `The address is now ${email}. Sessions and links are void, and ${previousEmail} is told.`;
    return done + adminEmailsWarning(deps, previousEmail);
  },
};
