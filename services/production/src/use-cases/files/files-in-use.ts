import type { InternalRoute } from '@filmhold/service-kit/service';
import { readNotices } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { readApplications } from '../../hiring/index.ts';
import { readProfiles } from '../../people/index.ts';
import { readProductions } from '../../postings/index.ts';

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
