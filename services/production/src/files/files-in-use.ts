import type { Answerer } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const filesInUse: Answerer<Deps, 'production/files-in-use'> = async (deps, { fileIds }) => {
  const [images, resumes] = await Promise.all([
    deps.productions.distinct('image.id', { 'image.id': { $in: fileIds } }),
    deps.applications.distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
  ]);
  const used = new Set([...images, ...resumes]);
  return { inUse: fileIds.filter((id) => used.has(id)) };
};
