import type { InternalRequest } from '@filmhold/contracts/internal-calls';
import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { loadBlocks } from '../store/barriers.ts';
import { findReadableNotice } from '../store/notice-access.ts';

type Asked = InternalRequest<'production/resume-access'>;

async function isSentToThem(deps: Deps, { fileId, userId }: Asked): Promise<boolean> {
  const [applications, isBlocked] = await Promise.all([
    deps.applications.find({ 'resumeFile.id': fileId }, { projection: { productionId: 1, userId: 1 } }).toArray(),
    loadBlocks(deps, [userId]),
  ]);
  const sentTo = applications.filter((sent) => !isBlocked(userId, sent.userId)).map(({ productionId }) => productionId);
  const managed = await deps.productions.countDocuments({ _id: { $in: sentTo }, ...managedBy(userId) }, { limit: 1 });
  return managed > 0;
}

async function isInTheirNotice(deps: Deps, { fileId, userId }: Asked): Promise<boolean> {
  for await (const notice of deps.notices.find({ 'file.id': fileId }, { projection: { productionId: 1 } })) {
    if (await findReadableNotice(deps, userId, notice)) return true;
  }
  return false;
}

export const resumeAccess: InternalRoute<Deps, 'production/resume-access'> = async (deps, asked) => ({
  allowed: (await isSentToThem(deps, asked)) || (await isInTheirNotice(deps, asked)),
});
