import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';
import { slices } from '../../slices.ts';
import { CONTRACT_CHECKS, workspaceScope } from './scope.ts';

test("a front end's tests include its folder of browser tests, and a service's need no browser", () => {
  expect(workspaceScope('mfe-productions')).toMatchObject({
    code: 'mfe-productions',
    browserTests: ['e2e/productions/'],
  });
  expect(workspaceScope('auth')).toEqual({
    folders: ['services/auth'],
    code: 'services/auth',
    tests: ['services/auth/', ...CONTRACT_CHECKS, '--exclude=**/*.system.test.ts'],
  });
  expect(() => workspaceScope('chat')).toThrow('There is no workspace "chat"');
});

test.each([...slices.map(({ workspace }) => workspace), 'packages/contracts'])(
  'the tests of %s look for breaking changes, lost exports, stale reference files and calls without an access row',
  (workspace) => {
    const checks = ['breaking-changes', 'reference-files', 'access/table'];
    const { tests } = workspaceScope(workspace);
    for (const check of checks) expect(tests).toContainEqual(expect.stringContaining(`/${check}.test.ts`));
    // Vitest ignores a filter that matches no file.
    expect(CONTRACT_CHECKS.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  },
);
