import { uploadCalls } from '@filmhold/contracts/upload/calls';
import sharp from 'sharp';
import type { Run } from '../run/run.ts';
import type { Upload } from '../run/world.ts';
import { type Draft, findOrMake, type Perform } from './drafts.ts';
import { call } from './send.ts';

const CALLS = { picture: 'POST /api/uploadadimage', CV: 'POST /api/uploadresume' } as const;

function upload({ world, random }: Run, kind: Upload['kind'], mark: string, bytes: Buffer, extension: string): Draft {
  const made: Upload = { kind, mark, bytes, id: '', owner: random.pick(world.members) };
  world.uploads.push(made);
  const body = new FormData();
  body.set(uploadCalls[CALLS[kind]].upload, new Blob([new Uint8Array(bytes)]), `${mark}.${extension}`);
  return call(made.owner, CALLS[kind], { body }, ({ secure_url }) => (made.id = new URL(secure_url).pathname));
}

export async function uploadPicture(run: Run, mark: string): Promise<Draft> {
  const background = { r: run.random.below(256), g: 90, b: 120 };
  const still = sharp({ create: { width: 320, height: 180, channels: 3, background } });
  return upload(run, 'picture', mark, await still.jpeg().toBuffer(), 'jpg');
}

export function uploadCv(run: Run, mark: string): Draft {
  return upload(run, 'CV', mark, Buffer.from(`Opdigtet CV ${mark}\n`.repeat(1 + run.random.below(10_000))), 'txt');
}

export async function attach(run: Run, kind: Upload['kind'], perform: Perform): Promise<Upload> {
  const isFree = (file: Upload): boolean => file.kind === kind && !file.isAttached;
  return Object.assign(await findOrMake(run, run.world.uploads, isFree, () => perform(kind)), { isAttached: true });
}
