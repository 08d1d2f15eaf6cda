import type { Answerer } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const countUnseenApplications: Answerer<Deps, 'production/unseen-applications'> = async (deps, { userId }) => ({
  count: await deps.applications.countDocuments({ unseenBy: userId }),
});
