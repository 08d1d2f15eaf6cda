import type { InternalRequest } from '@filmhold/contracts/internal-calls';
import type { InternalRoute } from '@filmhold/service-kit/service';
import { loadBlocks } from '../accounts/index.ts';
import { findReadableNotice, readNotices } from '../crew/index.ts';
import type { Deps } from '../deps.ts';
import { readApplications } from '../hiring/index.ts';
import { findVisibleProfile, readProfiles } from '../people/index.ts';
import { managedBy, readProductions } from '../postings/index.ts';

export const filesInUse: InternalRoute<Deps, 'production/files-in-use'> = async (deps, { fileIds }) => {
  const used = await Promise.all([
    readProductions(deps).distinct('image.id', { 'image.id': { $in: fileIds } }),
    readApplications(deps).distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
    readNotices(deps).distinct('file.id', { 'file.id': { $in: fileIds } }),
    readProfiles(deps).distinct('imageId', { imageId: { $in: fileIds } }),
    readProfiles(deps).distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
  ]);
  const usedIds = new Set(used.flat());
  return { inUse: fileIds.filter((id) => usedIds.has(id)) };
};

const ID_ONLY = { projection: { _id: 1 } };

export const pictureAccess: InternalRoute<Deps, 'production/picture-access'> = async (deps, { fileId, viewer }) => {
  const [posting, profile] = await Promise.all([
    readProductions(deps).findOne({ 'image.id': fileId }, ID_ONLY),
    readProfiles(deps).findOne({ imageId: fileId }, ID_ONLY),
  ]);
  if (posting) return { opensFor: profile ? 'viewer' : 'anyone' };
  return { opensFor: profile && (await findVisibleProfile(deps, viewer, profile._id)) ? 'viewer' : null };
};

type Asked = InternalRequest<'production/resume-access'>;

async function isSentToThem(deps: Deps, { fileId, userId }: Asked): Promise<boolean> {
  const [applications, isBlocked] = await Promise.all([
    readApplications(deps)
      .find({ 'resumeFile.id': fileId }, { projection: { productionId: 1, userId: 1 } })
      .toArray(),
    loadBlocks(deps, [userId]),
  ]);
  const sentTo = applications.filter((sent) => !isBlocked(userId, sent.userId)).map(({ productionId }) => productionId);
  const managed = await readProductions(deps).countDocuments(
    { _id: { $in: sentTo }, ...managedBy(userId) },
    { limit: 1 },
  );
  return managed > 0;
}

async function isInTheirNotice(deps: Deps, { fileId, userId }: Asked): Promise<boolean> {
  for await (const notice of readNotices(deps).find({ 'file.id': fileId }, { projection: { productionId: 1 } })) {
    if (await findReadableNotice(deps, userId, notice)) return true;
  }
  return false;
}

export const resumeAccess: InternalRoute<Deps, 'production/resume-access'> = async (deps, asked) => ({
  allowed: (await isSentToThem(deps, asked)) || (await isInTheirNotice(deps, asked)),
});
