import { notFound } from '@filmhold/service-kit/refusal';
import type { Incoming } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { sendObject } from '../files/send-object.ts';
import { FULL, SHARE } from '../model/stored-file.ts';

export async function servePicture(
  deps: Deps,
  { params, query: { w, share }, response }: Incoming<'GET /api/images/:id'>,
): Promise<void> {
  const file = await deps.files.findOne({ _id: params.id, kind: 'image', status: 'stored' });
  if (!file) throw notFound('Billedet blev ikke fundet.');
  const wanted = share ? SHARE : w;
  // A picture that was uploaded before a size was introduced lacks that size.
  const object = wanted && wanted in file.objects ? wanted : FULL;
  await sendObject(deps, response, {
    file,
    object,
    headers: { 'cache-control': 'public, max-age=31536000, immutable' },
  });
}
