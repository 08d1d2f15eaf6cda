import { globSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { expect, test } from 'vitest';
import { runTool } from '../test/render.ts';
import { builderSteps } from './build-image.ts';

test('actionlint accepts the workflows', () => {
  const workflows = globSync(join(ROOT, '.github/workflows/*'));
  expect(workflows).not.toEqual([]);
  expect(runTool('actionlint', workflows)).toBe('');
});

test.each([
  ['docker', 'linux/amd64', /^build --platform=linux\/amd64 .* --tag=r\/mail:1 /, 'push r/mail:1'],
  [
    'docker',
    'linux/amd64,linux/arm64',
    /^buildx build --push --platform=linux\/amd64,linux\/arm64 .* --tag=r\/mail:1 /,
    undefined,
  ],
  [
    'buildah',
    'linux/amd64,linux/arm64',
    / --manifest=r\/mail:1 /,
    'manifest push --all --rm r/mail:1 docker://r/mail:1',
  ],
])('%s is told to build for %s', (builder, platform, building, pushing) => {
  const { build, push } = builderSteps('mail', { builder, platform, registry: 'r/', tag: '1' });
  expect([build.join(' '), push?.join(' ')]).toEqual([expect.stringMatching(building), pushing]);
});
