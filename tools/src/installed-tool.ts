import { join } from 'node:path';
import { ROOT } from '../bootstrap/root.js';

/** Gives the path of an npm package's program, which is not on PATH unless npm started this command. */
export function installedTool(name: string): string {
  return join(ROOT, 'node_modules/.bin', name);
}
