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
  const formClasses = new Set<string>();
  async function load(path: string) {
    const html = String(await download(path));
    const named = [...new Set(html.match(/(?<=href=")\/mfe\/profile\/assets\/[\w.~-]+/g))];
    entries.add(/\/mfe\/profile\/assets\/remoteEntry[\w.~-]+/.exec(html)![0]);
    const bodies = await Promise.all(named.map((file) => download(file)));
    files += named.length;
    return { html, styles: bodies.filter((_, index) => named[index]!.endsWith('.css')).join('') };
  }
  async function visit() {
    await load(LOG_IN);
    // A new search each time keeps the gateway's cache from answering for the replicas.
    const { html, styles } = await load(`/folk?q=${files}`);
    const [, formClass] = /<form[^>]* class="(\w+)/.exec(html) ?? [];
    if (!formClass) return;
    formClasses.add(formClass);
    expect(styles, "the styles of the page's own build").toContain(`.${formClass}`);
  }
  const { failures } = await underTraffic({ first: { pauseMs: 100, visit }, second: { pauseMs: 150, visit } }, () =>
    rollOut().then(() => site.oldPodsGone()),
  );
  expect(failures).toEqual([]);
  expect(entries.size, 'builds that the pages named').toBe(2);
  expect(formClasses.size, 'builds that sent their HTML').toBe(2);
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

test('the remote is released alone and rolled back, and no page lacks a file or its own styles', async ({
  page: oldTab,
  openPage,
}) => {
  const before = await otherPods();
  await oldTab.goto(LOG_IN);
  await expect(oldTab.getByRole('heading', { name: 'Log ind' })).toBeVisible();

  const released = await duringRollout(() => site.release(slice, `only={${slice}}`, `slices.${slice}.tag=${tag}`));
  const newTab = await openPage();
  await newTab.goto(LOG_IN);
  await expect(newTab.getByText(notice).first()).toBeVisible();

  // No pod has the first build any more, and this page's code has not been loaded yet.
  const oldFile = oldTab.waitForResponse(/\/mfe\/profile\/assets\/forgot-page.*\.js/);
  await oldTab.getByRole('link', { name: 'Glemt kode?' }).click();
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
