import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Route } from '@filmhold/service-kit/route';
import { changeUser, userNotFound } from '../accounts/user.ts';
import type { Deps } from '../deps.ts';

export const correctName: Route<Deps, 'PUT /api/admin/users/:id/name'> = (
  deps,
  { user: admin, params, body: { fname, lname, reason }, commit },
) =>
  commit(async (transaction) => {
    const user = await deps.users.findOne({ _id: params.id }, { session: transaction.session });
    if (!user) throw userNotFound();
    if (user.fname !== fname || user.lname !== lname) {
      await changeUser(deps, transaction, user._id, { fname, lname }, 'user.updated');
      // The description holds no name, since it outlasts the account.
      const corrected = { action: 'user.renamed', description: 'Rettede et navn', targetId: user._id, reason };
      await logAdminAction(deps, transaction, admin, corrected);
    }
    return { message: 'Navnet er rettet.' };
  });
