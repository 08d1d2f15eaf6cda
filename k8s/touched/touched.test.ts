import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { slices } from '@filmhold/tools/slices';
import { scratchFolder, writeFiles } from '@filmhold/tools/testing/scratch-folder';
import { expect, test } from 'vitest';
import { initRepository } from '../test/scratch-repository.ts';
import { endsOf, filesChanged } from './git.ts';
import { mayChangeBuild, slicesTouchedIn } from './touched-slices.ts';
import type { TrialBuild, TrialBuilds } from './trial-builds.ts';

const ALL = slices.map(({ name }) => name);

test.each([
  ['services/mail/src/main.ts', ['mail']],
  ['mfe-profile/vite.config.ts', ['mfe-profile']],
  ['packages/ui/src/button.tsx', ALL],
  ['tools/src/stack/build/bundle-server.ts', ALL],
  ['postcss.config.js', ALL],
  ['services/mail/src/sending/smtp.test.ts', []],
  ['k8s/chart/values.yaml', []],
  ['docs/runbook.md', []],
])('a change to %s takes trial builds of %j', (file, names) => {
  expect(slices.filter((slice) => mayChangeBuild([file], slice)).map(({ name }) => name)).toEqual(names);
});

test('a range is read as git diff reads it, and a moved file counts where it was and where it is', async () => {
  const { folder, first, commit, git } = initRepository(scratchFolder({ 'gateway/æ.ts': 'moved', 'shell/a.ts': 'a' }));
  const changed = async (range: string) => filesChanged(folder, await endsOf(folder, range));
  renameSync(join(folder, 'gateway/æ.ts'), join(folder, 'shell/æ.ts'));
  const moved = commit();
  expect(await changed('HEAD~..HEAD')).toEqual(['gateway/æ.ts', 'shell/æ.ts']);

  git('checkout', first);
  writeFiles(folder, { 'shell/b.ts': 'b' });
  expect(await changed('HEAD')).toEqual(['shell/b.ts']);
  expect(git('status', '--short')).toBe('?? shell/b.ts');
  commit();
  expect(await changed(`${moved}...HEAD`)).toEqual(['shell/b.ts']);
  await expect(changed('nowhere..HEAD')).rejects.toThrow('git cannot compare "nowhere..HEAD"');
});

test.each<[string, string, TrialBuild | undefined, string[]]>([
  ['equal builds', 'gateway/a.ts', { hash: 'same', usedPackages: [] }, []],
  ['a build that fails', 'gateway/a.ts', undefined, ['gateway']],
  ['a new base image', 'k8s/images/Dockerfile', { hash: 'same', usedPackages: [] }, ALL],
])('%s: a change to %s', async (_, file, build, names) => {
  const { folder, commit } = initRepository(scratchFolder({ [file]: 'before' }));
  writeFiles(folder, { [file]: 'after' });
  commit();
  const trials = { repository: folder, build: async () => build } as unknown as TrialBuilds;
  expect((await slicesTouchedIn('HEAD~..HEAD', trials)).map(({ name }) => name)).toEqual(names);
});
