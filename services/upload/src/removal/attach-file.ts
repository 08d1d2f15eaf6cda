import type { Answer, Ask } from '@filmhold/contracts/questions';
import type { Deps } from '../deps.ts';
import { isPreviewable } from '../files/stored-file.ts';
import { inUse } from './remove-unused-files.ts';

/** Marks the file as used in the step that finds it, so it cannot go between the answer and the asker's write. */
export async function attachFile(
  deps: Deps,
  { fileId }: Ask<'upload/attach-file'>,
): Promise<Answer<'upload/attach-file'>> {
  const file = await deps.files.findOneAndUpdate(
    { _id: fileId, status: 'stored' },
    { $set: { ...inUse(deps), 'attached.at': deps.now() }, $inc: { 'attached.times': 1 } },
  );
  return {
    file: file && { ownerId: file.ownerId, kind: file.kind, name: file.name, previewable: isPreviewable(file) },
  };
}
