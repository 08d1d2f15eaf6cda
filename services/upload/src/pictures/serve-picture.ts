import type { Identity } from '@filmhold/contracts/common/identity';
import type { InternalReply } from '@filmhold/contracts/internal-calls';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { sendObject } from '../files/send-object.ts';
import { FULL, SHARE, type StoredFile } from '../model/stored-file.ts';

/** A portrait is asked for again at each use, so that it is hidden as soon as its profile is. */
const CACHE_CONTROL = { anyone: 'public, max-age=31536000, immutable', viewer: 'private, no-cache' };

async function accessTo(
  { ask }: Deps,
  file: StoredFile,
  viewer?: Identity,
): Promise<InternalReply<'production/picture-access'>> {
  if (file.forPosting) return { opensFor: 'anyone' };
  // A new upload opens for anyone, but is not cached, since it may become a portrait.
  if (!file.attached || file.ownerId === viewer?.id) return { opensFor: 'viewer' };
  return ask('production/picture-access', {
    fileId: file._id,
    viewer: viewer && { id: viewer.id, admin: viewer.admin },
  });
}

export async function servePicture(
  deps: Deps,
  { user, params, query: { w, share }, request, response }: Incoming<'GET /api/images/:id'>,
): Promise<void> {
  const file = await deps.files.findOne({ _id: params.id, kind: 'image', status: 'stored' });
  const opensFor = file && (await accessTo(deps, file, user)).opensFor;
  if (!opensFor) throw notFound('Billedet blev ikke fundet.');
  const wanted = share ? SHARE : w;
  // A picture that was uploaded before a size was introduced lacks that size.
  const object = wanted && wanted in file.objects ? wanted : FULL;
  const headers = { 'cache-control': CACHE_CONTROL[opensFor], etag: `"${object}"` };
  if (request.get('if-none-match') === headers.etag) response.writeHead(304, headers).end();
  else await sendObject(deps, response, { file, object, headers });
}
