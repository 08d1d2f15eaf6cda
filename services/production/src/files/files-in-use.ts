import type { Answerer } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const filesInUse: Answerer<Deps, 'production/files-in-use'> = async (deps, { fileIds }) => {
  const [images, resumes, callSheets] = await Promise.all([
    deps.productions.distinct('image.id', { 'image.id': { $in: fileIds } }),
    deps.applications.distinct('resumeFile.id', { 'resumeFile.id': { $in: fileIds } }),
    deps.notices.distinct('file.id', { 'file.id': { $in: fileIds } }),
  ]);
  const used = new Set([...images, ...resumes, ...callSheets]);
  return { inUse: fileIds.filter((id) => used.has(id)) };
};
