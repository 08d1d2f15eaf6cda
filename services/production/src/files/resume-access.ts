import type { Answerer } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';

export const resumeAccess: Answerer<Deps, 'production/resume-access'> = async (deps, { fileId, userId }) => {
  const sentTo = await deps.applications.distinct('productionId', { 'resumeFile.id': fileId });
  const managed = await deps.productions.countDocuments({ _id: { $in: sentTo }, ...managedBy(userId) }, { limit: 1 });
  return { allowed: managed > 0 };
};
