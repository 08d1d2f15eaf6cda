import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];

/** Makes a git repository of a folder, with what it holds as the first commit. */
export function initRepository(folder: string) {
  const git = (...args: string[]) =>
    execFileSync('git', [...IDENTITY, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
  function commit() {
    git('add', '--all');
    git('commit', '--message=Change');
    return git('rev-parse', 'HEAD');
  }
  git('init');
  return {
    folder,
    git,
    commit,
    first: commit(),
    append: (file: string, text: string) => appendFileSync(join(folder, file), `\n${text}\n`),
    replace(file: string, from: string, to: string) {
      const text = readFileSync(join(folder, file), 'utf8');
      if (!text.includes(from)) throw new Error(`${file} lacks "${from}"`);
      writeFileSync(join(folder, file), text.replace(from, to));
    },
  };
}

export type Repository = ReturnType<typeof initRepository>;
