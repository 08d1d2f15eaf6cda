import { expect, test } from 'vitest';
import { scratchFolder, writeFiles } from '../../../test/scratch-folder.ts';
import { hashOfInputs } from './inputs.ts';

test.each([
  ['gateway/src/main.ts', true],
  ['packages/kit/src/log.ts', true],
  ['packages/contracts/src/roles.ts', true],
  ['package-lock.json', true],
  ['packages/ui/src/button.tsx', false],
  ['shell/src/main.tsx', false],
  ['gateway/src/main.test.ts', false],
  ['gateway/test/helper.ts', false],
  ['gateway/dist/server/main.js', false],
])('a change to %s rebuilds the gateway: %s', (path, rebuilds) => {
  const root = scratchFolder({
    'package-lock.json': {},
    'tsconfig.json': {},
    'gateway/package.json': { dependencies: { '@filmhold/kit': '*', express: '*' } },
    'packages/kit/package.json': { dependencies: { '@filmhold/contracts': '*' } },
    'packages/contracts/package.json': {},
  });
  const before = hashOfInputs(root, 'gateway');
  writeFiles(root, { [path]: 'changed' });
  expect(hashOfInputs(root, 'gateway') !== before).toBe(rebuilds);
});
