import { join } from 'node:path';
import { ROOT } from '../bootstrap/root.js';

/** The program of an npm package, whether or not npm started this command. */
export function installedTool(name: string): string {
  return join(ROOT, 'node_modules/.bin', name);
}
