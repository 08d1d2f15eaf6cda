import { slices } from '@filmhold/tools/slices';
import { expect, test } from '@playwright/test';
import { bundledServers, CHART, PRODUCTION_VALUES } from '../../chart.ts';
import { bare, figure, secondsFor, site, TEST_SETTINGS } from './support/cluster.ts';

const secrets = async () =>
  (await site.get('secrets', '--selector=app.kubernetes.io/part-of=filmhold')).items.map(
    ({ data }: { data: object }) => data,
  );

test('the API server accepts the default and the production values, strictly and as restricted pods', async () => {
  await site.create();
  const validate = (manifests: string) =>
    site.kubectl(['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '--filename=-'], manifests);
  const defaults = await site.helm(['template', CHART, '--dry-run=server', '--set=image.registry=example.org']);
  // This cluster lacks the Prometheus Operator's kinds. The quick checks hold those to their schemas.
  const production = await site.helm([
    'template',
    CHART,
    `--values=${PRODUCTION_VALUES}`,
    '--set=monitoring.enabled=false',
  ]);
  const counts = [await validate(defaults), await validate(production)].map((lines) => lines.trim().split('\n').length);

  await expect(validate(defaults.replace('revisionHistoryLimit', 'revisionLimit'))).rejects.toThrow('unknown field');
  await expect(validate(defaults.replaceAll('drop: [ALL]', ''))).rejects.toThrow('violate PodSecurity');
  figure('Objects validated', `${counts[0]} with default values, ${counts[1]} with production values`);
});

test('the chart installs with only the registry set, and passes its own test', async () => {
  const seconds = await secondsFor(() => site.release('filmhold'));
  expect(await site.helm(['test', 'filmhold', '--logs'])).toContain('200 http://filmhold-gateway:8080/api/productions');
  const pods = await site.pods();
  for (const { name } of slices) expect(pods.filter(({ component }) => component === name)).toHaveLength(2);
  expect(pods.filter(({ restarts }) => restarts !== 0)).toEqual([]);
  figure('Install', `${pods.length} pods ready in ${seconds} s`);
});

test('an upgrade keeps the generated secrets', async () => {
  const before = await secrets();
  expect(before).toHaveLength(7);
  await site.release('filmhold', ...TEST_SETTINGS);
  expect(await secrets()).toEqual(before);
  await site.oldPodsGone();
  await site.use();
});

test('an install into a new namespace generates the keys, and an upgrade adds only one that is missing', async () => {
  const noServers = Object.keys(bundledServers()).map((server) => `servers.${server}.existingSecret=none`);
  const release = () => bare.release('filmhold', '--create-namespace', 'only={platform}', ...noServers);
  const keys = async () => (await bare.get('secret/filmhold-keys')).data;
  await release();
  const first = await keys();
  await bare.kubectl(['patch', 'secret/filmhold-keys', '--patch={"data":{"second-factor-key":null}}']);
  expect(await keys()).not.toHaveProperty('second-factor-key');
  await release();
  expect(await keys()).toEqual({ ...first, 'second-factor-key': expect.any(String) });
  await bare.remove();
});

test("a service's MongoDB user opens its own database and no other", async () => {
  const url = atob((await site.get('secret/filmhold-mongodb')).data['auth-url']).replace(
    'filmhold-mongodb',
    'localhost',
  );
  const collections = (as: string, database: string) => {
    const script = `db.getSiblingDB('${database}').runCommand({ listCollections: 1 }).cursor.firstBatch.map((one) => one.name)`;
    return site.kubectl(['exec', 'filmhold-mongodb-0', '--', 'mongosh', '--quiet', as, '--eval', script]);
  };
  expect(await collections(url, 'filmhold_auth')).toContain('users');
  await expect(collections(url, 'filmhold_messaging')).rejects.toThrow(/not authorized/);
  await expect(collections('mongodb://localhost', 'filmhold_auth')).rejects.toThrow(/requires authentication/);
});

test("RabbitMQ's memory alarm goes by its pod's limit", async () => {
  expect(await site.kubectl(['logs', 'filmhold-rabbitmq-0'])).toMatch(/Memory high watermark .* of 1024 MiB/);
});
