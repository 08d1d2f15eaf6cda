import { expect, test } from '../../../e2e/support/test.ts';
import { SECOND_BUILD } from '../../cluster/site-images.ts';
import { figure, ROLLOUT_TIMEOUT, site, TEST_SETTINGS } from './support/cluster.ts';
import { download } from './support/hire.ts';
import { underTraffic } from './support/traffic.ts';

const { slice, tag, notice } = SECOND_BUILD;
const LOG_IN = '/profil/logind';

const otherPods = async () => (await site.pods()).filter(({ component }) => component !== slice);

/** Loads a page and every file of the remote that it names, as a browser with an empty cache does. */
async function duringRollout(rollOut: () => Promise<unknown>) {
  const entries = new Set<string>();
  let files = 0;
  async function visit() {
    const named = new Set(String(await download(LOG_IN)).match(/\/mfe\/profile\/assets\/[\w.~-]+/g));
    entries.add([...named].find((path) => path.includes('remoteEntry'))!);
    await Promise.all([...named].map((path) => download(path)));
    files += named.size;
  }
  const { failures } = await underTraffic({ first: { pauseMs: 100, visit }, second: { pauseMs: 150, visit } }, () =>
    rollOut().then(() => site.oldPodsGone()),
  );
  expect(failures).toEqual([]);
  expect(entries.size, 'builds that the pages named').toBe(2);
  return files;
}

test('a team takes its remote into a release of its own', async () => {
  const objects = ['deployment', 'service', 'poddisruptionbudget', 'networkpolicy'].map(
    (kind) => `${kind}/filmhold-${slice}`,
  );
  const { uid } = (await site.get(objects[0]!)).metadata;
  await site.kubectl(['annotate', ...objects, 'helm.sh/resource-policy=keep']);
  await site.release('filmhold', ...TEST_SETTINGS, `without={${slice}}`);
  await site.release(slice, `only={${slice}}`, '--take-ownership');
  await site.kubectl(['annotate', ...objects, 'helm.sh/resource-policy-']);
  await site.oldPodsGone();
  expect((await site.get(objects[0]!)).metadata).toMatchObject({
    uid,
    labels: { 'app.kubernetes.io/instance': slice },
  });
});

test('the remote is released alone and rolled back, and no page lacks a file', async ({ page: oldTab, openPage }) => {
  const before = await otherPods();
  await oldTab.goto(LOG_IN);
  await expect(oldTab.getByRole('heading', { name: 'Log ind' })).toBeVisible();

  const released = await duringRollout(() => site.release(slice, `only={${slice}}`, `slices.${slice}.tag=${tag}`));
  const newTab = await openPage();
  await newTab.goto(LOG_IN);
  await expect(newTab.getByText(notice).first()).toBeVisible();

  // No pod has the first build any more, and this page's code has not been loaded yet.
  const oldFile = oldTab.waitForResponse(/\/mfe\/profile\/assets\/forgot-page.*\.js/);
  await oldTab.getByRole('link', { name: 'Glemt kodeord?' }).click();
  expect((await oldFile).status()).toBe(200);
  await expect(oldTab.getByRole('heading', { name: 'Log ind' })).toBeHidden();
  await expect(oldTab.getByRole('main').getByLabel('Email', { exact: true })).toBeVisible();
  await expect(oldTab.getByText(notice)).toHaveCount(0);

  const rolledBack = await duringRollout(() => site.helm(['rollback', slice, '--wait', ROLLOUT_TIMEOUT]));
  await newTab.reload();
  await expect(newTab.getByRole('heading', { name: 'Log ind' })).toBeVisible();
  await expect(newTab.getByText(notice)).toHaveCount(0);

  expect(await otherPods()).toEqual(before);
  const missing = `0 of ${released + rolledBack} files missing`;
  figure('Remote released and rolled back', `${missing}; ${before.length} other pods untouched`);
});
