import { watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import type { Slice } from '../../slices.ts';
import { isInput, sourceFolders } from '../build/inputs.ts';
import type { Supervisor } from '../launcher/supervisor.ts';

/** A restart waits this long, because an editor saves a file in several steps, and a formatter saves many files. */
const SETTLE_MS = 150;

/** A front end's browser code is left to Vite, which swaps it in the open page. */
function serverFolders(slice: Slice): string[] {
  const packages = slice.kind === 'front-end' ? [] : sourceFolders(ROOT, slice.workspace).slice(1);
  return [dirname(slice.entry), ...packages.map((folder) => join(folder, 'src'))];
}

export function restartOnChange(supervisor: Supervisor, slice: Slice): void {
  let pending: NodeJS.Timeout | undefined;
  for (const folder of serverFolders(slice)) {
    const watcher = watch(folder, { recursive: true }, (_, file) => {
      if (!file || !isInput(file)) return;
      clearTimeout(pending);
      pending = setTimeout(() => {
        console.log(`Restarting ${slice.name}: ${file} changed`);
        void supervisor.restart(slice.name);
      }, SETTLE_MS);
    });
    watcher.on('error', (error) => console.error(`Watching ${folder}: ${error.message}`));
  }
}
