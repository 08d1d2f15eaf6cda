// @ts-check
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { condaPrograms, INSTALL_MICROMAMBA } from './conda.js';
import { Problem } from './problem.js';
import { stopRequested, unlessStopped } from './stop-signal.js';

/** 24.7 brought `crypto.argon2`. */
export function needsNewerNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major < 24 || (major === 24 && minor < 7);
}

/** Runs this same command on Node 24 from conda-forge, and resolves to its exit code. */
export async function rerunOnNewerNode() {
  const programs = await unlessStopped(condaPrograms('node', ['nodejs>=24.7,<25']));
  if (!programs) {
    throw new Problem(
      `Filmhold needs Node 24.7 or later, and this is ${process.version}.\n` +
        `Install that, or micromamba, which Filmhold then fetches it with: ${INSTALL_MICROMAMBA}`,
    );
  }
  const env = { ...process.env, PATH: `${programs}${delimiter}${process.env.PATH}` };
  const child = spawn(join(programs, 'node'), process.argv.slice(1), { env, stdio: 'inherit' });
  void stopRequested().then(() => child.kill('SIGTERM'));
  const [code] = await once(child, 'exit');
  return Number(code ?? 1);
}
