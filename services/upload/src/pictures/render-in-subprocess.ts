import { fork } from 'node:child_process';
import { Refusal, unavailable } from '@filmhold/service-kit/refusal';
import { MINUTE } from '@filmhold/service-kit/time';
import type { PreparedObject } from '../receiving/accept-upload.ts';
import { type PictureJob, renderPicture } from './render-picture.ts';

type Outcome = { prepared: PreparedObject[] } | { refusal: [status: number, code: string, message: string] };

const FLAG = '--render-picture';
export const isRenderProcess = process.argv[2] === FLAG;

/**
 * Renders in a subprocess, which runs this same module. Memory is fully freed only when a process ends, and the HEIC
 * decoder would block the service's thread.
 */
export function renderInSubprocess(job: PictureJob): Promise<PreparedObject[]> {
  const child = fork(import.meta.filename, [FLAG, JSON.stringify(job)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: 2 * MINUTE,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve, reject) => {
    let outcome: Outcome | undefined;
    child.on('message', (message: Outcome) => {
      outcome = message;
      // Its own exit can hang, as `exitWhenIdle` explains.
      child.kill('SIGKILL');
    });
    child.on('error', (error) => reject(unavailable(error)));
    child.on('close', (code, signal) => {
      if (!outcome) reject(unavailable(new Error(`Rendering a picture ended with ${signal ?? code}`)));
      else if ('refusal' in outcome) reject(new Refusal(...outcome.refusal));
      else resolve(outcome.prepared);
    });
  });
}

async function outcomeOf(job: PictureJob): Promise<Outcome> {
  try {
    return { prepared: await renderPicture(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: [error.status, error.code, error.message] };
    throw error;
  }
}

if (isRenderProcess) {
  const outcome = await outcomeOf(JSON.parse(process.argv[3] ?? ''));
  process.send?.(outcome, () => process.exit());
}
