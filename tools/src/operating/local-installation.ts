import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '../../bootstrap/problem.js';
import { readJson, replaceJson } from '../json-file.ts';
import type { Launcher } from '../launcher/launcher.ts';
import type { Installation, Invocation } from './installation.ts';

const invocationsIn = (folder: string): string => join(folder, 'operate.json');

/** Tells the operator's commands how each service runs. It holds keys, so only its owner can read it. */
export function publishInvocations(launcher: Launcher, invocations: Record<string, Invocation>): void {
  replaceJson(invocationsIn(launcher.folder), invocations, 0o600);
  launcher.afterStop(() => rm(invocationsIn(launcher.folder), { force: true }));
}

export function localInstallation(folder: string): Installation {
  const invocations = readJson<Record<string, Invocation>>(invocationsIn(folder));
  if (!invocations || !existsSync(join(folder, 'run.json'))) {
    throw new Problem(`No Filmhold runs from ${folder}. Run \`npm start\`, or set FILMHOLD_DATA to a stack that runs.`);
  }
  return async (service) => {
    const invocation = invocations[service];
    if (!invocation) throw new Problem(`This stack runs without ${service}.`);
    return { ...invocation, env: { ...process.env, ...invocation.env } };
  };
}
