import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { replaceJson } from '../../json-file.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { Scope } from './scope.ts';

/** A project of one workspace and what it imports, so that an error in another slice does not fail this one. */
function projectOf(workspace: string): string {
  if (workspace === '.') return ROOT;
  const folder = join(ROOT, 'node_modules/.cache/filmhold');
  const project = join(folder, `tsconfig.${basename(workspace)}.json`);
  mkdirSync(folder, { recursive: true });
  replaceJson(project, { extends: join(ROOT, 'tsconfig.json'), include: [join(ROOT, workspace, '**/*')] });
  return project;
}

async function check(title: string, tool: string, args: string[]): Promise<Outcome> {
  const { ok, output } = await run(installedTool(tool), args, { cwd: ROOT });
  console.log(ok ? `✓ ${title}` : `✗ ${title}\n${output}`);
  return outcomeOf(title, ok);
}

export async function runStaticChecks({ folders, code }: Scope): Promise<Outcome[]> {
  if (folders.length === 0) return [];
  return [
    await check('Lint', 'oxlint', ['--type-aware', '--deny-warnings', ...folders]),
    await check('Format', 'oxfmt', ['--check', ...folders]),
    ...(code ? [await check('Types', 'tsc', ['--project', projectOf(code)])] : []),
  ];
}
