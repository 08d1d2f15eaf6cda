import { notFound } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import { create as contentDisposition } from 'content-disposition';
import type { Deps } from '../deps.ts';
import { sendObject } from '../files/send-object.ts';
import { FULL, isPreviewable, type StoredFile } from '../model/stored-file.ts';

async function serveIfAllowed(
  deps: Deps,
  { params, query, response }: Pick<Incoming<'GET /api/resumes/:id'>, 'params' | 'query' | 'response'>,
  mayRead: (file: StoredFile) => Promise<boolean>,
): Promise<void> {
  const file = await deps.files.findOne({ _id: params.id, kind: 'resume', status: 'stored' });
  if (!file || !(await mayRead(file))) throw notFound('Filen blev ikke fundet.');
  const type = query.preview && isPreviewable(file) ? 'inline' : 'attachment';
  const headers = {
    'cache-control': 'no-store',
    'content-disposition': contentDisposition(file.name, { type }),
    'content-security-policy': "frame-ancestors 'self'",
  };
  await sendObject(deps, response, { file, object: FULL, headers });
}

export function serveResume(deps: Deps, incoming: Incoming<'GET /api/resumes/:id'>): Promise<void> {
  const userId = incoming.user.id;
  return serveIfAllowed(deps, incoming, async ({ _id: fileId, ownerId }) => {
    return ownerId === userId || (await deps.ask('production/resume-access', { fileId, userId })).allowed;
  });
}

export function serveGuestFile(deps: Deps, incoming: Incoming<'GET /api/guest-files/:id'>): Promise<void> {
  const { token } = incoming.query;
  return serveIfAllowed(deps, incoming, async ({ _id: fileId }) => {
    return (await deps.ask('production/guest-file-access', { fileId, token })).allowed;
  });
}
