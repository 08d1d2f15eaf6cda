import type { Deps } from '../deps.ts';
import { subjectOf } from '../model/user.ts';

/** Tells messaging of each suspension that release 0.1.0 made. `user.suspension-changed` would mail the person again. */
export async function restateSuspensions({ users, transact }: Deps): Promise<void> {
  const unannounced = { suspended: true, suspensionAnnounced: { $ne: true } };
  for (const _id of await users.distinct('_id', unannounced)) {
    await transact(async ({ session, emit }) => {
      const user = await users.findOneAndUpdate(
        { _id, ...unannounced },
        { $set: { suspensionAnnounced: true } },
        { session },
      );
      if (user) await emit('user.suspension-restated', subjectOf(user), { userId: _id });
    });
  }
}
