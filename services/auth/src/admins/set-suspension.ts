import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { userNotFound } from '../model/user.ts';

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
