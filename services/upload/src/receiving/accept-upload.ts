import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { uploadCalls } from '@filmhold/contracts/upload/calls';
import { fileUrl } from '@filmhold/contracts/upload/files';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { Refusal, unavailable } from '@filmhold/service-kit/refusal';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import { after, DAY, MINUTE, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { objectKey, type StoredFile } from '../model/stored-file.ts';
import { receiveFile } from './receive-file.ts';
import { makeSpoolFolder } from './spool.ts';

/** How each call's files are stored. */
const STORED_AS = {
  'POST /api/uploadadimage': { kind: 'image' },
  'POST /api/uploadresume': { kind: 'resume' },
  'POST /api/uploadnoticefile': { kind: 'resume', forNotice: true },
} as const satisfies Record<string, Pick<StoredFile, 'kind' | 'forNotice'>>;

export type UploadCall = keyof typeof STORED_AS;

/** An object that is ready on the local disk. */
export interface PreparedObject {
  object: string;
  type: string;
  path: string;
}

interface PreparedFile {
  name: string;
  objects: PreparedObject[];
}

/** Checks the received file at `path`. What it writes beside that file is removed with it. */
type Prepare = (received: { name: string; path: string }, disconnected: AbortSignal) => Promise<PreparedFile>;

export const UPLOADS: Limit = {
  name: 'uploads',
  max: 100,
  windowMs: DAY,
  message: 'Du har uploadet mange filer i dag.',
};
/** An unfinished upload is removed after this time, by when even a write that timed out has reached the store. */
const UPLOAD_EXPIRY_MS = 30 * MINUTE;

/** The record is written before the objects, so that the removal timer finds them whatever goes wrong. */
async function storeFile(
  { files, store, settings, now, keepUnusedMs }: Deps,
  { user, commit }: Incoming<UploadCall>,
  call: UploadCall,
  { name, objects }: PreparedFile,
): Promise<Result<UploadCall>> {
  const file: StoredFile = {
    _id: newId(),
    ownerId: user.id,
    ...STORED_AS[call],
    // Set in the commit, which fails if the owner has been erased. So an erased user's file name is never stored.
    name: '',
    objects: Object.fromEntries(objects.map(({ object, type }) => [object, type])),
    status: 'arriving',
    createdAt: now(),
    checkAt: after(now(), UPLOAD_EXPIRY_MS),
    unused: true,
  };
  await files.insertOne(file);
  await Promise.all(objects.map(({ object, path }) => store.put(objectKey(file, object), path)));
  return commit(async ({ session }) => {
    const { matchedCount } = await files.updateOne(
      { _id: file._id, status: 'arriving' },
      { $set: { status: 'stored', name, checkAt: after(now(), keepUnusedMs) } },
      { session },
    );
    if (!matchedCount) throw unavailable(new Error('An upload was removed before it was complete'));
    return { secure_url: fileUrl(settings.PUBLIC_URL, file.kind, file._id) };
  }).catch(async (error: unknown) => {
    const ownerIsErased = error instanceof Refusal && error.status === 401;
    if (ownerIsErased) await files.updateOne({ _id: file._id }, { $set: { status: 'removing' } });
    throw error;
  });
}

/**
 * Reads the rest of the request. Closing the connection while the client is still writing would reset it, and the
 * client would lose the reply.
 */
async function drainRequest({ request, response }: Incoming<UploadCall>): Promise<void> {
  request.resume();
  if (!response.shouldKeepAlive) await finished(request, { signal: AbortSignal.timeout(10 * SECOND) }).catch(() => {});
}

export async function acceptUpload(
  deps: Deps,
  incoming: Incoming<UploadCall>,
  call: UploadCall,
  prepare: Prepare,
): Promise<Result<UploadCall>> {
  const { user, limit, request, response } = incoming;
  const disconnected = new AbortController();
  response.once('close', () => disconnected.abort());
  const folder = await makeSpoolFolder();
  try {
    await limit(UPLOADS, user.id);
    const path = join(folder, 'received');
    const name = await receiveFile(request, { kind: STORED_AS[call].kind, field: uploadCalls[call].upload, path });
    return await storeFile(deps, incoming, call, await prepare({ name, path }, disconnected.signal));
  } finally {
    await Promise.all([drainRequest(incoming), rm(folder, { recursive: true, force: true, maxRetries: 2 })]);
  }
}
