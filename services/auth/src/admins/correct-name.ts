import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { userNotFound } from '../model/user.ts';
import { changeUser } from '../store/users.ts';

export const correctName: Route<Deps, 'PUT /api/admin/users/:id/name'> = (
  deps,
  { user: admin, params, body: { fname, lname, reason }, commit },
) =>
  commit(async (transaction) => {
    const user = await deps.users.findOne({ _id: params.id }, { session: transaction.session });
    if (!user) throw userNotFound();
    if (user.fname !== fname || user.lname !== lname) {
      await changeUser(deps, transaction, user._id, { fname, lname }, 'user.updated');
      // The log entry holds no name, because it is kept after the account is erased.
      const corrected = { action: 'user.renamed', description: 'Rettede et navn', targetId: user._id, reason };
      await logAdminAction(deps, transaction, admin, corrected);
    }
    return { message: 'Navnet er rettet.' };
  });
