import { imageWidths } from '@filmhold/contracts/upload/files';
import sharp from 'sharp';
import type { Run } from '../run/run.ts';
import type { Upload } from '../run/world.ts';

async function isServedWhole({ stack }: Run, { kind, id, owner, bytes }: Upload, query: string): Promise<boolean> {
  const reply = await fetch(stack.urlOf('gateway') + id + query, { headers: { cookie: owner.cookie ?? '' } });
  const served = Buffer.from(await reply.arrayBuffer());
  if (kind === 'CV') return served.equals(bytes);
  const [decoded] = await Promise.allSettled([sharp(served).raw().toBuffer()]);
  return decoded.status === 'fulfilled';
}

/** Every file is fetched through the site, and whatever was sent with a file refers to that one. */
export async function* auditFiles(run: Run): AsyncGenerator<string> {
  const { uploads, postings, applications } = run.world;
  for (const upload of uploads) {
    if (postings.some(({ picture, isDeleted }) => isDeleted && picture === upload)) continue;
    const queries = upload.kind === 'CV' ? [''] : ['', ...imageWidths.map((width) => `?w=${width}`)];
    const whole = await Promise.all(queries.map((query) => isServedWhole(run, upload, query)));
    if (whole.includes(false)) yield `The ${upload.kind} ${upload.mark} is missing or damaged.`;
  }

  const references = [
    ...postings.filter(({ isDeleted }) => !isDeleted).map((one) => ['productions', 'image', one, one.picture] as const),
    ...applications.map((one) => ['applications', 'resumeFile', one, one.cv] as const),
  ];
  for (const [collection, field, { id, mark }, file] of references) {
    const stored = await run.stack.collection('production', collection).findOne({ _id: id });
    if (stored?.[field]?.id !== file?.id.split('/').at(-1)) yield `${mark} refers to the wrong file.`;
  }
}
