import { notFound } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { create as contentDisposition } from 'content-disposition';
import type { Deps } from '../deps.ts';
import { sendObject } from '../files/send-object.ts';
import { FULL, isPreviewable, type StoredFile } from '../model/stored-file.ts';

async function mayRead({ ask }: Deps, { _id, ownerId }: StoredFile, userId: string): Promise<boolean> {
  return ownerId === userId || (await ask('production/resume-access', { fileId: _id, userId })).allowed;
}

export async function serveResume(
  deps: Deps,
  { user, params, query, response }: Incoming<'GET /api/resumes/:id'>,
): Promise<void> {
  const file = await deps.files.findOne({ _id: params.id, kind: 'resume', status: 'stored' });
  if (!file || !(await mayRead(deps, file, user.id))) throw notFound('Filen blev ikke fundet.');
  const type = query.preview && isPreviewable(file) ? 'inline' : 'attachment';
  const headers = {
    'cache-control': 'no-store',
    'content-disposition': contentDisposition(file.name, { type }),
    'content-security-policy': "frame-ancestors 'self'",
  };
  await sendObject(deps, response, { file, object: FULL, headers });
}
