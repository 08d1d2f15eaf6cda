import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const countUnseenApplications: InternalRoute<Deps, 'production/unseen-applications'> = async (
  deps,
  { userId },
) => ({
  count: await deps.applications.countDocuments({ unseenBy: userId }),
});
