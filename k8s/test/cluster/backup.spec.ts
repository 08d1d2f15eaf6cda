import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { expect, test } from '@playwright/test';
import { logIn } from '../../../e2e/support/people.ts';
import { dataFolder } from '../../../e2e/support/stack.ts';
import { figure, output, restored, secondsFor, site, TEST_SETTINGS } from './support/cluster.ts';
import type { Hire } from './support/hire.ts';
import { hiresUnderBackup } from './support/restored-hires.ts';
import { underTraffic } from './support/traffic.ts';

const FILE = join(dataFolder, 'site.backup');
const filmhold = (...args: string[]) => output(process.execPath, [join(ROOT, 'tools/bin/filmhold.js'), ...args]);

test('a backup taken under traffic gives the site back in an empty namespace', async () => {
  await site.use();
  const { hires, visit, expectRestored } = hiresUnderBackup();
  const hiring = { pauseMs: 100, visit };
  let earlier: Hire[] = [];
  let backupSeconds = 0;
  const { failures } = await underTraffic({ first: hiring, second: hiring }, async () => {
    await expect.poll(() => hires.length, { timeout: 120_000 }).toBeGreaterThan(4);
    earlier = [...hires];
    backupSeconds = await secondsFor(() => filmhold('backup', FILE, ...site.flags));
  });
  expect(failures).toEqual([]);
  expect(hires.length, 'hires by the end of the backup').toBeGreaterThan(earlier.length);

  // As a platform release and a release of slices, with new secrets.
  await restored.create();
  await restored.release(
    'platform',
    'only={platform}',
    `publicUrl=http://localhost:${restored.port}`,
    ...TEST_SETTINGS,
  );
  await restored.release('slices', 'without={platform}', 'sliceDefaults.replicas=1');
  await restored.use();
  // Kubernetes routes to a pod a moment after it is ready.
  await expect(() => expect(logIn(hires[0]!.producer.email)).rejects.toThrow(/answered 40\d/)).toPass({
    timeout: 10_000,
  });
  const restoreSeconds = await secondsFor(() => filmhold('restore', FILE, ...restored.flags));

  const found = await expectRestored(earlier);

  const size = `${Math.round(statSync(FILE).size / 1000)} kB`;
  figure('Backup under traffic', `${size} in ${backupSeconds} s, while ${hires.length - earlier.length} hires went on`);
  figure('Restore', `${restoreSeconds} s; ${found}`);
});
