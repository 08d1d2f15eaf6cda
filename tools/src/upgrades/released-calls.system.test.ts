import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../bootstrap/root.js';
import { run } from '../../bootstrap/run.js';
import { scratchFolder, writeFiles } from '../../test/scratch-folder.ts';
import { installedTool } from '../installed-tool.ts';
import { extractRelease } from './released-checkout.ts';

// A released service has no handler for a call or event that came later.
const MISSING_HANDLER = /^services\/\w+\/src\/service\.ts\S+ error TS27(39|40|41):/;

test("the released slices' source type-checks against the current packages/*", { timeout: 180_000 }, async () => {
  const folder = scratchFolder();
  await extractRelease(folder, ['gateway', 'services', 'shell', 'mfe-*', 'tsconfig.json']);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  // One call that must fail, to show that the packages' types are read.
  writeFiles(folder, { 'gateway/wrong.ts': "import { digest } from '@filmhold/service-kit/digest';\ndigest(1);" });

  const { output } = await run(installedTool('tsc'), ['--pretty', 'false'], { cwd: folder });
  const errors = output.split('\n').filter((line) => line.includes('error TS') && !MISSING_HANDLER.test(line));
  expect(errors).toEqual([expect.stringMatching(/^gateway\/wrong\.ts.*TS2345/)]);
});
