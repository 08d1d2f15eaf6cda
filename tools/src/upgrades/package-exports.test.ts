import { expect, test } from 'vitest';
import { ROOT } from '../../bootstrap/root.js';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { readJson } from '../json-file.ts';
import { frozenExportsPath, frozenVersions } from './frozen-release.ts';
import { lostExports, packageExports } from './package-exports.ts';

test.each(frozenVersions())('all that packages/* exported in %s keeps its name and path', (version) => {
  expect(lostExports(readJson(frozenExportsPath(version)), packageExports(ROOT))).toEqual([]);
});

test('a removed file, value or type is lost, but not one that is exported on from a new place', () => {
  const before = scratchFolder({
    'packages/kit/src/base.css': '',
    'packages/kit/src/time.ts': 'export const DAY = 1, HOUR = 2; export type Ms = number; export default 3;',
    'packages/kit/src/time.test.ts': '',
  });
  const after = scratchFolder({ 'packages/kit/src/time.ts': "export { DAY, WEEK } from './days.ts';" });
  expect(lostExports(packageExports(before), packageExports(after))).toEqual([
    'packages/kit/src/base.css',
    'packages/kit/src/time.ts: HOUR',
    'packages/kit/src/time.ts: Ms',
    'packages/kit/src/time.ts: default',
  ]);
});
