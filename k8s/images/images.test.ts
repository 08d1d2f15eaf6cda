import { execFileSync } from 'node:child_process';
import { globSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/bootstrap/root.js';
import { slices } from '../../tools/src/slices.ts';
import { scratchFolder } from '../../tools/test/scratch-folder.ts';
import { runTool } from '../test/render.ts';
import { filesChangedIn, slicesTouchedBy } from './touched-slices.ts';

const ALL = slices.map(({ name }) => name);

test.each([
  ['services/mail/src/main.ts', ['mail']],
  ['mfe-profile/vite.config.ts', ['mfe-profile']],
  ['packages/ui/src/button.tsx', ['shell', 'mfe-productions', 'mfe-profile', 'mfe-messages']],
  ['packages/contracts/src/calls.ts', ALL],
  ['package-lock.json', ALL],
  ['k8s/images/Dockerfile', ALL],
  ['tools/src/build/bundle-server.ts', ALL],
  ['services/mail/src/sending/smtp.test.ts', []],
  ['services/mail-archive/src/main.ts', []],
  ['k8s/chart/values.yaml', []],
  ['docs/runbook.md', []],
])('%s touches %j', (file, names) => {
  expect(slicesTouchedBy([file]).map(({ name }) => name)).toEqual(names);
});

test('a moved file counts where it was and where it is', async () => {
  const cwd = scratchFolder({ 'gateway/æ.ts': 'moved', 'shell/kept.ts': 'kept' });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' });
  const commit = () => [git('add', '.'), git('commit', '--message=Change')];
  git('init');
  commit();
  renameSync(join(cwd, 'gateway/æ.ts'), join(cwd, 'shell/æ.ts'));
  commit();
  expect(await filesChangedIn('HEAD~..HEAD', cwd)).toEqual(['gateway/æ.ts', 'shell/æ.ts']);
  await expect(filesChangedIn('nowhere..HEAD', cwd)).rejects.toThrow('git cannot compare "nowhere..HEAD"');
});

test('actionlint accepts the workflows', () => {
  const workflows = globSync(join(ROOT, '.github/workflows/*'));
  expect(workflows).not.toEqual([]);
  expect(runTool('actionlint', workflows)).toBe('');
});
