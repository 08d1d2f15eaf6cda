import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Problem } from '@filmhold/tools/bootstrap/problem';

/** The two ends of a range, as the ids of commits or trees. */
export interface Ends {
  from: string;
  to: string;
}

async function git(repository: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = { cwd: repository, env: { ...process.env, ...env }, maxBuffer: Infinity };
  return (await promisify(execFile)('git', args, options)).stdout;
}

/** Runs git commands on an index of their own, so that what the user has staged stays as it is. */
async function withOwnIndex(repository: string, commands: string[][]): Promise<string> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'filmhold-index-'));
  let output = '';
  for (const args of commands) output = await git(repository, args, { GIT_INDEX_FILE: join(folder.path, 'index') });
  return output.trim();
}

/** The working tree as a git tree, with its new files and without the ignored ones. */
export function snapshotWorkingTree(repository: string): Promise<string> {
  return withOwnIndex(repository, [['read-tree', 'HEAD'], ['add', '--all'], ['write-tree']]);
}

export async function exportTree(repository: string, tree: string, folder: string): Promise<void> {
  await withOwnIndex(repository, [
    ['read-tree', tree],
    ['checkout-index', '--all', `--prefix=${folder}/`],
  ]);
}

/** As `git diff` reads a range: `a..b`, `a...b` from their merge base, and a lone commit against the working tree. */
export async function endsOf(repository: string, range: string): Promise<Ends> {
  const refusal = (reason: string): Problem => new Problem(`git cannot compare "${range}": ${reason}`);
  const output = await git(repository, ['rev-parse', '--end-of-options', range, '--']).catch(
    (error: Error & { stderr?: string }) => Promise.reject(refusal(error.stderr?.trim() || error.message)),
  );
  // The last commit of a range comes first, and the commit that it starts from has a `^` before it.
  const ids = output.split('\n').filter((line) => /^\^?[\da-f]+$/.test(line));
  const [last] = ids;
  const start = ids.find((id) => id.startsWith('^'))?.slice(1);
  if (last && start && ids.length > 1) return { from: start, to: last };
  if (last && !start && ids.length === 1) return { from: last, to: await snapshotWorkingTree(repository) };
  throw refusal('it has no single start and end.');
}

export async function filesChanged(repository: string, { from, to }: Ends): Promise<string[]> {
  // Without --no-renames, a moved file would not count for the slice that it left.
  const output = await git(repository, ['diff', '--name-only', '--no-renames', '-z', from, to, '--']);
  return output.split('\0').filter(Boolean);
}
