import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { replaceJson } from '../../json-file.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

/** Writes a project of these folders and what they import, so that an error in another slice does not fail this one. */
function projectOf(folders: string[]): string {
  if (folders.includes('.')) return ROOT;
  const cache = join(ROOT, 'node_modules/.cache/filmhold');
  const project = join(cache, `tsconfig.${folders.map((folder) => basename(folder)).join('.')}.json`);
  mkdirSync(cache, { recursive: true });
  const include = folders.map((folder) => join(ROOT, folder, '**/*'));
  replaceJson(project, { extends: join(ROOT, 'tsconfig.json'), include });
  return project;
}

async function check(title: string, tool: string, args: string[]): Promise<Outcome> {
  const { ok, output } = await run(installedTool(tool), args, { cwd: ROOT });
  console.log(ok ? `✓ ${title}` : `✗ ${title}\n${output}`);
  return outcomeOf(title, ok);
}

export async function runStaticChecks(folders: string[]): Promise<Outcome[]> {
  if (folders.length === 0) return [];
  // Tests are not checked for types, and e2e/ holds nothing else.
  const code = folders.filter((folder) => folder !== 'e2e');
  return [
    await check('Lint', 'oxlint', ['--type-aware', '--deny-warnings', ...folders]),
    await check('Format', 'oxfmt', ['--check', ...folders]),
    ...(code.length > 0 ? [await check('Types', 'tsc', ['--project', projectOf(code)])] : []),
  ];
}
