import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import sharp, { type Sharp } from 'sharp';
import type { Visitor } from '../../stack/demo/visitor.ts';
import type { Figure } from './figures.ts';

export interface PictureKind {
  name: string;
  atOnce: number;
  /** This is the largest size that the upload service accepts for the kind. */
  megapixels: number;
  encode: (picture: Sharp) => Sharp;
}

const WIDTH = 10_000;
const MAX_MEGABYTES = 1000;

/** Large pictures are rendered one at a time, so two of a slow kind reach the same peak as twenty. */
export const largestPictures: PictureKind[] = [
  { name: 'JPEGs', atOnce: 20, megapixels: 110, encode: (picture) => picture.jpeg() },
  // The decoder must hold the whole of each of these pictures in memory.
  {
    name: 'progressive 4:4:4 JPEGs',
    atOnce: 2,
    megapixels: 110,
    encode: (picture) => picture.jpeg({ progressive: true, chromaSubsampling: '4:4:4' }),
  },
  {
    name: 'interlaced 16-bit PNGs',
    atOnce: 2,
    megapixels: 87,
    encode: (picture) => picture.ensureAlpha().toColourspace('rgb16').png({ progressive: true }),
  },
  { name: 'AVIFs', atOnce: 2, megapixels: 38, encode: (picture) => picture.avif({ effort: 0 }) },
];

/** The figure includes the child processes. A page that they share counts once for each of them. */
async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return (
    rows.reduce((sum, [own, parent, kilobytes = 0]) => sum + (own === pid || parent === pid ? kilobytes : 0), 0) / 1024
  );
}

async function msFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function measureUploads(
  member: Visitor,
  uploadPid: number,
  { name, atOnce, megapixels, encode }: PictureKind,
): Promise<Figure[]> {
  const size = { width: WIDTH, height: (megapixels * 1e6) / WIDTH };
  const bytes = await encode(sharp({ create: { ...size, channels: 3, background: 'teal' } })).toBuffer();
  const file = new File([new Uint8Array(bytes)], 'plakat');
  let isDone = false;
  async function highest(probe: () => Promise<number>): Promise<number> {
    let most = 0;
    for (; !isDone; await sleep(100)) most = Math.max(most, await probe());
    return most;
  }
  const uploads = Array.from({ length: atOnce }, () => member.upload('POST /api/uploadadimage', file));
  const [megabytes, ms] = await Promise.all([
    highest(() => residentMegabytes(uploadPid)),
    highest(() => msFor(() => member.call('GET /api/currentuser'))),
    Promise.all(uploads).finally(() => (isDone = true)),
  ]);
  return [
    {
      what: `${atOnce} ${name} of ${megapixels} MP`,
      measured: 'MB resident at most',
      value: megabytes,
      target: { atMost: MAX_MEGABYTES },
    },
    { what: '  Current user meanwhile', measured: 'ms at most', value: ms, target: { atMost: 1000 } },
  ];
}
