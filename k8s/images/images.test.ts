import { globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/bootstrap/root.js';
import { runTool } from '../test/render.ts';

test('actionlint accepts the workflows', () => {
  const workflows = globSync(join(ROOT, '.github/workflows/*'));
  expect(workflows).not.toEqual([]);
  expect(runTool('actionlint', workflows)).toBe('');
});
