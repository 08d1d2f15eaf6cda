import { expect, test } from '@playwright/test';
import { figure, launched, ROLLOUT_TIMEOUT } from './support/cluster.ts';
import { download, expectIntact, hire } from './support/hire.ts';
import { blocksUnder, operatorOf } from './support/runbook.ts';
import { underTraffic } from './support/traffic.ts';

async function tags() {
  const images = await launched.kubectl(['get', 'deployments', '--output=jsonpath={..containers[0].image}']);
  return [...new Set(images.split(' ').map((image) => image.trim().split(':').at(-1)))];
}

test("the runbook's upgrade replaces every pod, and fails no request", async () => {
  const hired = await hire();
  const { follow, edit } = await operatorOf('production');
  const visitors = {
    page: { pauseMs: 500, visit: () => download(hired.production.path) },
    own: { pauseMs: 500, visit: () => hired.producer.call('GET /api/profileproductions') },
    cv: { pauseMs: 500, visit: () => download(hired.resume, hired.producer) },
  };
  const { visits, failures, seconds } = await underTraffic(visitors, async () => {
    edit({ 'image.tag': '2' });
    expect(await follow(blocksUnder('runbook.md', 'Upgrade the site')[0], { tag: '2' })).toContain('Faults: 0.');
    await launched.oldPodsGone();
  });
  figure("The runbook's upgrade", `${seconds} s; ${failures.length} of ${visits} calls failed`);
  expect(failures).toEqual([]);
  expect(await tags()).toEqual(['2']);
  await expectIntact(hired, hired.producer);
});

test('the recipe moves a slice to its own release, and every slice keeps a tag that was set on the command line', async () => {
  const { follow, edit } = await operatorOf('production');
  const otherPods = async () => (await launched.pods()).filter(({ component }) => component !== 'auth');
  const before = await otherPods();
  edit({ 'image.tag': undefined });
  await follow('helm -n filmhold upgrade filmhold k8s/chart -f "$site/site.yaml" --set-string image.tag=2');

  edit({ without: ['auth'] });
  await follow(blocksUnder('kubernetes.md', 'A release for each team')[0], { slice: 'auth' });
  expect(await tags()).toEqual(['2']);
  expect((await launched.get('deployment/filmhold-auth')).metadata.labels['app.kubernetes.io/instance']).toBe('auth');
  await launched.kubectl(['rollout', 'status', 'deployment/filmhold-auth', ROLLOUT_TIMEOUT]);
  await launched.oldPodsGone();
  expect(await otherPods()).toEqual(before);
});
