import { serviceNames } from '@filmhold/contracts/common/services';
import { expect, test } from 'vitest';
import { type Manifest, render } from './test/render.ts';

const BUCKET = { to: [{ ipBlock: { cidr: '192.0.2.0/24' } }] };
const backups = { enabled: true, recipients: ['age1one', 'age1two'], egress: [BUCKET] };
const { find } = render({ backups, slices: { upload: { tag: 'own' } } });

const jobOf = (name: string) => find('CronJob', name).spec.jobTemplate.spec;
const containerOf = (name: string) => jobOf(name).template.spec.containers[0];
const envOf = (name: string) =>
  Object.fromEntries(containerOf(name).env.map((one: Manifest) => [one.name, one.value ?? one.valueFrom]));
const peersIn = ([{ podSelector }]: [Manifest]) => podSelector.matchExpressions[0].values;

test("both jobs go with upload's release, and only with backups on", () => {
  const jobs = (values: object) => render(values).names.filter((name) => /-(backup|erasures)$/.test(name));
  expect(jobs({ backups, only: ['upload'] }).toSorted()).toEqual([
    'CronJob/filmhold-backup',
    'CronJob/filmhold-erasures',
    'NetworkPolicy/filmhold-backup',
    'NetworkPolicy/filmhold-erasures',
  ]);
  expect(jobs({ backups, without: ['upload'] })).toEqual([]);
  expect(jobs({})).toEqual([]);
});

test('the erasures job runs every ten minutes, with only the settings that it needs', () => {
  expect(find('CronJob', 'erasures').spec).toMatchObject({ schedule: '*/10 * * * *', concurrencyPolicy: 'Forbid' });
  expect(containerOf('erasures')).toMatchObject({
    image: 'example.org/upload:own',
    command: ['node', 'server/main.js', 'sync-erasures'],
    envFrom: [{ configMapRef: { name: 'filmhold-settings' } }],
  });
  expect(envOf('erasures')).toEqual({
    UPLOAD_URL: 'http://filmhold-upload:8080',
    BACKUP_CREDENTIAL: { secretKeyRef: { name: 'site-backups', key: 'credential' } },
    BACKUP_S3_URL: { secretKeyRef: { name: 'site-backups', key: 'url' } },
  });
});

test.each([
  ['backup', serviceNames.toSorted()],
  ['erasures', ['upload']],
])('the %s job reaches only the bucket and %j', (job, services) => {
  const { podSelector, egress } = find('NetworkPolicy', job).spec;
  expect(jobOf(job).template.metadata.labels).toMatchObject(podSelector.matchLabels);
  expect([peersIn(egress[0].to), ...egress.slice(1)]).toEqual([services, BUCKET]);
  const admits = (service: string) => peersIn(find('NetworkPolicy', service).spec.ingress[0].from).includes(job);
  expect(serviceNames.filter(admits).toSorted()).toEqual(services);
});

test('an incomplete backup fails its job at once, and any other failure is tried again', () => {
  const { name, command } = containerOf('backup');
  expect(command.at(-1)).toBe('back-up-site');
  expect(envOf('backup')).toMatchObject({ BACKUP_KEEP: '14', BACKUP_RECIPIENTS: 'age1one,age1two' });
  expect(jobOf('backup')).toMatchObject({
    backoffLimit: 3,
    podFailurePolicy: {
      rules: [{ action: 'FailJob', onExitCodes: { containerName: name, operator: 'In', values: [2] } }],
    },
  });
  expect(jobOf('erasures')).not.toHaveProperty('podFailurePolicy');
});
