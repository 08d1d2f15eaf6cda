import type { InternalReply, InternalRequest } from '@filmhold/contracts/internal-calls';
import type { Deps } from '../deps.ts';
import { isPreviewable } from '../model/stored-file.ts';
import { inUseFields } from './remove-unused-files.ts';

/** Finds the file and marks it as used in one step, so it cannot be removed before the caller saves its reference. */
export async function attachFile(
  deps: Deps,
  { fileId, forPosting = false }: InternalRequest<'upload/attach-file'>,
): Promise<InternalReply<'upload/attach-file'>> {
  const file = await deps.files.findOneAndUpdate(
    { _id: fileId, status: 'stored' },
    { $set: { ...inUseFields(deps), 'attached.at': deps.now() }, $inc: { 'attached.times': 1 }, $min: { forPosting } },
  );
  if (!file) return { file };
  const { ownerId, kind, name, forNotice } = file;
  return { file: { ownerId, kind, name, previewable: isPreviewable(file), forNotice } };
}
