import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../bootstrap/problem.js';
import { readInvocations } from '../stack/site/invocations.ts';
import type { Installation } from './installation.ts';

export function localInstallation(folder: string): Installation {
  const invocations = readInvocations(folder);
  if (!invocations || !existsSync(join(folder, 'run.json'))) {
    throw new Problem(`No Filmhold runs from ${folder}. Run \`npm start\`, or set FILMHOLD_DATA to a stack that runs.`);
  }
  return async (service) => {
    const invocation = invocations[service];
    if (!invocation) throw new Problem(`This stack runs without ${service}.`);
    return { ...invocation, env: { ...process.env, ...invocation.env } };
  };
}
