import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const filesInUse: InternalRoute<Deps, 'production/files-in-use'> = async (deps, { fileIds }) => {
  const used = await Promise.all([
    deps.productions.distinct('image.id', { 'image.id': { $in: fileIds } }),
    deps.applications.distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
    deps.notices.distinct('file.id', { 'file.id': { $in: fileIds } }),
    deps.profiles.distinct('imageId', { imageId: { $in: fileIds } }),
    deps.profiles.distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
  ]);
  const usedIds = new Set(used.flat());
  return { inUse: fileIds.filter((id) => usedIds.has(id)) };
};
