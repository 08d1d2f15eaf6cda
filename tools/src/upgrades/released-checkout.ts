import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '../../bootstrap/conda.js';
import { withLock } from '../../bootstrap/lock.js';
import { Problem } from '../../bootstrap/problem.js';
import { step } from '../../bootstrap/progress.js';
import { ROOT } from '../../bootstrap/root.js';
import { run, runOrExplain } from '../../bootstrap/run.js';

/** The oldest release whose slices must work beside the current ones: 0.1.0. */
const RELEASED_COMMIT = '4be836e0eb132eb072ebb24fd3becc87f4d45ae9';

/** Writes these paths of the released commit into a folder, or with none named, all of it. */
export async function extractRelease(folder: string, paths: string[] = []): Promise<void> {
  if (!(await run('git', ['cat-file', '-e', RELEASED_COMMIT], { cwd: ROOT })).ok) {
    throw new Problem(`This test needs the commit ${RELEASED_COMMIT}. Fetch the history: git fetch --unshallow`);
  }
  await mkdir(folder, { recursive: true });
  const archive = join(folder, 'release.tar');
  await runOrExplain('git', ['archive', '--output', archive, RELEASED_COMMIT, ...paths], { cwd: ROOT });
  await runOrExplain('tar', ['-xf', archive], { cwd: folder });
  await rm(archive);
}

/** The folder of the released commit, built by its own tools from its own lockfile, once for the machine. */
export async function builtRelease(): Promise<string> {
  const folder = join(cacheFolder(), `release-${RELEASED_COMMIT.slice(0, 8)}`);
  const complete = join(folder, '.complete');
  await withLock(`${folder}.lock`, async () => {
    if (existsSync(complete)) return;
    await rm(folder, { recursive: true, force: true });
    await extractRelease(folder);
    await step('Building the released commit', () =>
      runOrExplain(process.execPath, ['tools/bin/filmhold.js', 'build'], { cwd: folder }),
    );
    await writeFile(complete, '');
  });
  return folder;
}
