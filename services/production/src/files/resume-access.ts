import type { Answerer } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { loadBlocks } from '../store/barriers.ts';

export const resumeAccess: Answerer<Deps, 'production/resume-access'> = async (deps, { fileId, userId }) => {
  const [applications, isBlocked] = await Promise.all([
    deps.applications.find({ 'resumeFile.id': fileId }, { projection: { productionId: 1, userId: 1 } }).toArray(),
    loadBlocks(deps, [userId]),
  ]);
  const sentTo = applications.filter((sent) => !isBlocked(userId, sent.userId)).map(({ productionId }) => productionId);
  const managed = await deps.productions.countDocuments({ _id: { $in: sentTo }, ...managedBy(userId) }, { limit: 1 });
  return { allowed: managed > 0 };
};
