import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';
import { takePort } from '../../../test/command.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { readJson } from '../../json-file.ts';
import { slices } from '../../slices.ts';
import { bundleCommand } from './bundle-command.ts';

test('under node_modules, the command runs from its bundle with its data in the current folder', async () => {
  const cwd = scratchFolder({ 'node_modules/filmhold/package.json': { type: 'module' } });
  const tools = join(cwd, 'node_modules/filmhold/tools');
  for (const folder of ['bin', 'bootstrap'])
    cpSync(join(ROOT, 'tools', folder), join(tools, folder), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/sharp'), join(cwd, 'node_modules/sharp'));
  await bundleCommand(join(tools, 'dist'));

  const env = { PORT: String(await takePort()) };
  const complaintOf = (...args: string[]) =>
    spawnSync(process.execPath, [join(tools, 'bin/filmhold.js'), ...args], { cwd, env, encoding: 'utf8' }).stderr;
  expect(complaintOf('backup', 'file')).toContain(`No Filmhold runs from ${join(cwd, '.data')}.`);
  expect(complaintOf('start')).toMatch(new RegExp(`^\\n.*${env.PORT}`));
  expect(complaintOf('dev')).toContain('`filmhold dev` needs a checkout.');
});

test("npm packs every slice's build, and no source", () => {
  const builds = slices.flatMap(({ workspace }) => [
    `${workspace}/dist/server/main.js`,
    `${workspace}/dist/web/.vite/manifest.json`,
  ]);
  const packed = [...builds, 'tools/bin/filmhold.js', 'tools/bootstrap/root.js', 'tools/dist/main.js'];
  const cwd = scratchFolder({
    ...Object.fromEntries([...packed, 'tools/src/main.ts', 'gateway/src/main.ts'].map((path) => [path, ''])),
    '.gitignore': readFileSync(join(ROOT, '.gitignore'), 'utf8'),
    'package.json': { ...readJson<object>(join(ROOT, 'package.json')), scripts: {} },
  });
  const [{ files }] = JSON.parse(spawnSync('npm', ['pack', '--dry-run', '--json'], { cwd, encoding: 'utf8' }).stdout);
  expect(files.map(({ path }: { path: string }) => path).toSorted()).toEqual([...packed, 'package.json'].toSorted());
});

test('a plain install in a checkout builds nothing', () => {
  const { status, output } = spawnSync('npm', ['run', '--silent', 'prepare'], { cwd: ROOT, encoding: 'utf8' });
  expect([status, output.join('')]).toEqual([0, '']);
});
