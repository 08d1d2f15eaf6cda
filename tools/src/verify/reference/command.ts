import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { referenceFiles } from './reference-files.ts';

export async function docs(): Promise<void> {
  for (const { path, text } of await referenceFiles()) {
    await writeFile(join(ROOT, path), text);
    console.log(`Wrote ${path}`);
  }
}
