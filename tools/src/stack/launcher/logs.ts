import { closeSync, existsSync, mkdirSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { lastLines } from '../../../bootstrap/problem.js';

const ROTATE_ABOVE_BYTES = 10 * 1024 * 1024;

export interface Log extends Disposable {
  descriptor: number;
  /** The last lines written since the log was opened. */
  tail: () => string;
}

export function tailOf(path: string, fromByte = 0): string {
  return existsSync(path) ? lastLines(readFileSync(path).subarray(fromByte).subarray(-4000).toString()) : '';
}

/** A process writes straight to its file, so it neither waits for the launcher nor breaks when that dies. */
export function openLog(path: string): Log {
  mkdirSync(dirname(path), { recursive: true });
  if (existsSync(path) && statSync(path).size > ROTATE_ABOVE_BYTES) renameSync(path, `${path}.old`);
  const descriptor = openSync(path, 'a');
  const start = statSync(path).size;
  return {
    descriptor,
    tail: () => tailOf(path, start),
    [Symbol.dispose]: () => closeSync(descriptor),
  };
}
