// @ts-check
// npm's `prepare` script. It is the only one that npm runs both for `npm pack` and for an install from git, but npm
// also runs it after every plain install in a checkout. Only the first two name the package that is being made.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/root.js';

// These variables come from the outer `npm pack`, and would misdirect the `npm install` that runs in the checkout.
const ABOUT_THE_PACKING = /^npm_(?:package_resolved|config_(?:dry_run|global|location|prefix))$/i;

/** @param {string} path */
function isThisCheckout(path) {
  try {
    return realpathSync(path) === ROOT;
  } catch {
    return false;
  }
}

const packed = process.env.npm_package_resolved;
if (packed && isThisCheckout(packed)) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ABOUT_THE_PACKING.test(name)));
  const command = [join(ROOT, 'tools/bin/filmhold.js'), 'build', '--package'];
  // Scripts read the tarball's name from standard output, so progress goes to standard error.
  process.exit(spawnSync(process.execPath, command, { env, stdio: ['ignore', 2, 2] }).status ?? 1);
}
