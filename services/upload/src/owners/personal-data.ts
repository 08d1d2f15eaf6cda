import { buffer } from 'node:stream/consumers';
import { unavailable } from '@filmhold/service-kit/refusal';
import type { InternalRoute } from '@filmhold/service-kit/service';
import { MINUTE } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { FULL, objectKey, type StoredFile } from '../model/stored-file.ts';

/** A piece is small enough to come from a distant store within an internal call's time limit. */
const PIECE_BYTES = 1024 * 1024;

/** A picture is kept as a JPEG, or as WebP if it is transparent, whatever it was sent as. */
function exportedName({ kind, name, objects }: StoredFile): string {
  if (kind !== 'image') return name;
  const [fits, extension] = objects[FULL] === 'image/webp' ? [/\.webp$/i, 'webp'] : [/\.jpe?g$/i, 'jpg'];
  return fits.test(name) ? name : `${name}.${extension}`;
}

export const personalData: InternalRoute<Deps, 'upload/personal-data'> = async ({ files }, { userId }) => {
  const own = await files.find({ ownerId: userId, status: 'stored' }).sort({ _id: 1 }).toArray();
  return {
    data: { files: own.map(({ _id, kind, name, createdAt }) => ({ _id, kind, name, createdAt })) },
    files: own.map((file) => ({ fileId: file._id, name: exportedName(file) })),
  };
};

export const ownFile: InternalRoute<Deps, 'upload/own-file'> = async ({ files, store }, { userId, fileId, from }) => {
  const file = await files.findOne({ _id: fileId, ownerId: userId, status: 'stored' });
  const range = { first: from, last: from + PIECE_BYTES - 1 };
  const body = file && (await store.get(objectKey(file, FULL), range));
  if (!body) return { base64: null };
  body.setTimeout(MINUTE, () => body.destroy());
  const bytes = await buffer(body).catch((error: unknown) => Promise.reject(unavailable(error)));
  const [end, size] = [from + bytes.length, Number(body.headers['content-range']?.split('/')[1])];
  return { base64: bytes.toString('base64'), next: end < size ? end : undefined };
};
