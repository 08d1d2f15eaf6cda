import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

interface Stack {
  url: string;
  mailUrl: string;
  processes: Record<string, { pid: number; url: string }>;
}

export const dataFolder = resolve(process.env.FILMHOLD_DATA ?? join(import.meta.dirname, '../../.data'));

/** Read anew each time, because a restarted process has a new pid. */
export const stack = (): Stack => JSON.parse(readFileSync(join(dataFolder, 'run.json'), 'utf8'));
