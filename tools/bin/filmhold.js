#!/usr/bin/env node
// @ts-check
// Runs on Node 20 with no npm package installed, and so does all of ../bootstrap.
import { needsNewerNode, rerunOnNewerNode } from '../bootstrap/newer-node.js';
import { installPackages } from '../bootstrap/npm-packages.js';
import { Problem } from '../bootstrap/problem.js';
import { IS_PACKAGE, ROOT } from '../bootstrap/root.js';
import { unlessStopped } from '../bootstrap/stop-signal.js';

// Standard output then carries a backup, so all else goes to standard error.
if (process.argv[2] === 'backup' && process.argv.includes('-')) console.log = console.error;

try {
  if (process.platform === 'win32') throw new Problem('Filmhold runs on Linux and macOS. On Windows, use WSL.');
  if (needsNewerNode()) {
    process.exit(await rerunOnNewerNode());
  }
  if (!IS_PACKAGE) await unlessStopped(installPackages(ROOT));
  /** @type {typeof import('../src/main.ts')} */
  const { main } = await import(IS_PACKAGE ? '../dist/main.js' : '../src/main.ts');
  await main(process.argv.slice(2));
  process.exit();
} catch (error) {
  console.error(error instanceof Problem ? `\n${error.message}` : error);
  process.exit(1);
}
