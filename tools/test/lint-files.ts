import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/root.js';
import { run } from '../bootstrap/run.js';
import { installedTool } from '../src/installed-tool.ts';
import { scratchFolder } from './scratch-folder.ts';

/** Lints files in a checkout of their own, with the project's rules. Gives one rule's message for each file it refuses. */
export async function lintFiles(rule: string, files: Record<string, string>) {
  const config = JSON.parse(readFileSync(join(ROOT, '.oxlintrc.json'), 'utf8').replace('./tools/', `${ROOT}/tools/`));
  const cwd = scratchFolder({
    ...files,
    '.oxlintrc.json': JSON.stringify({ ...config, overrides: [] }),
    'package-lock.json': '{}',
    'packages/ui/README.md': '',
  });
  const { ok, output } = await run(installedTool('oxlint'), ['--format=json'], { cwd });
  const found = JSON.parse(output).diagnostics.filter(({ code }) => code.includes(rule));
  return { ok, refused: Object.fromEntries(found.map(({ filename, message }) => [filename, message])) };
}
