import { fullName } from '@filmhold/contracts/common/identity';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { accountOf, subjectOf, userNotFound } from '../model/user.ts';
import { changeUser } from '../store/users.ts';

const SUSPENDED = {
  action: 'user.suspended',
  description: 'Suspenderede en profil',
  message: 'Profilen er suspenderet.',
};
const RESTORED = { action: 'user.restored', description: 'Genåbnede en profil', message: 'Profilen er genåbnet.' };

export const setSuspension: Route<Deps, 'PUT /api/admin/users/:id/suspension'> = (
  deps,
  { user: admin, params: { id: userId }, body: { suspended, reason }, commit },
) =>
  commit(async (transaction) => {
    const { session, emit } = transaction;
    if (userId === admin.id) throw forbidden('Du kan ikke suspendere eller genåbne din egen profil.');
    const user = await deps.users.findOne({ _id: userId }, { session });
    if (!user) throw userNotFound();
    const { message, ...logged } = suspended ? SUSPENDED : RESTORED;
    if (suspended === Boolean(user.suspended)) return { message };

    const revision = user.revision + 1;
    await deps.users.updateOne({ _id: userId }, { $set: { suspended, revision } }, { session });
    await deps.sessions.deleteMany({ userId }, { session });
    await emit('user.suspension-changed', { id: userId, revision }, { userId, suspended, reason });
    await logAdminAction(deps, transaction, admin, { ...logged, targetId: userId, reason });
    return { message };
  });

export const correctName: Route<Deps, 'PUT /api/admin/users/:id/name'> = (
  deps,
  { user: admin, params, body: { fname, lname, reason }, commit },
) =>
  commit(async (transaction) => {
    const user = await deps.users.findOne({ _id: params.id }, { session: transaction.session });
    if (!user) throw userNotFound();
    if (user.fname !== fname || user.lname !== lname) {
      const renamed = await changeUser(deps, transaction, user._id, { fname, lname }, 'user.updated');
      await transaction.emit('user.renamed', subjectOf(renamed), { ...accountOf(renamed), reason });
      const corrected = { action: 'user.renamed', description: 'Rettede et navn', targetId: user._id, reason };
      // The old name is stored as `targetName`, which an erasure takes out of the log.
      await logAdminAction(deps, transaction, admin, { ...corrected, targetName: fullName(user) });
    }
    return { message: 'Navnet er rettet.' };
  });
