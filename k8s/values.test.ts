import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { slices } from '@filmhold/tools/slices';
import { HTTPRoute } from '@kubernetes-models/gateway-api/gateway.networking.k8s.io/v1/HTTPRoute';
import { expect, test } from 'vitest';
import { CHART, chartFile, PRODUCTION_VALUES, SMALL_VALUES } from './chart.ts';
import { render, runTool } from './test/render.ts';

const PUBLIC = { publicUrl: 'https://filmhold.example.org', demo: true };
const REAL = { publicUrl: PUBLIC.publicUrl, servers: { smtp: { existingSecret: 'mine' } } };
const BACKUPS = { enabled: true, recipients: ['age1key'] };
const ROUTE = { enabled: true, parentRefs: [{ name: 'edge', namespace: 'traefik', sectionName: 'https' }] };

test.each(['--set=image.registry=example.org', `--values=${PRODUCTION_VALUES}`, `--values=${SMALL_VALUES}`])(
  'helm lint passes with %s',
  (flag) => {
    expect(runTool('helm', ['lint', '--strict', CHART, flag])).toContain('0 chart(s) failed');
  },
);

test.each<[string, object, string]>([
  ['a public host whose mail stays in Mailpit', { publicUrl: PUBLIC.publicUrl }, 'No one could sign up'],
  ['a host that only looks local', { publicUrl: 'https://localhost.example.org' }, 'No one could sign up'],
  ['an address with a path', { publicUrl: 'http://localhost/film' }, 'publicUrl'],
  ['an Ingress without a host', { ingress: { enabled: true } }, 'Set publicUrl'],
  ['two ways in', { ...PUBLIC, ingress: { enabled: true }, httpRoute: ROUTE }, 'not both'],
  ['a route without a Gateway', { ...PUBLIC, httpRoute: { enabled: true } }, 'httpRoute.parentRefs'],
  ['a release of nothing', { without: ['platform', ...slices.map(({ name }) => name)] }, 'leaves nothing'],
  ['backups with no key', { backups: { enabled: true } }, 'backups.recipients'],
  ['a private key for the backups', { backups: { recipients: ['AGE-SECRET-KEY-1X'] } }, 'recipients'],
  ['a misspelt slice', { slices: { mails: { replicas: 1 } } }, 'mails'],
  ['a misspelt part', { only: ['platfrom'] }, 'only'],
  ['a misspelt value', { slices: { mail: { replica: 1 } } }, 'replica'],
])('%s is refused', (_, values, reason) => {
  expect(() => render(values)).toThrow(reason);
});

const withOwn = (...servers: string[]) => ({
  ...REAL,
  servers: Object.fromEntries(['smtp', ...servers].map((name) => [name, { existingSecret: 'mine' }])),
});

test.each([[[]], [['mongodb']], [['files']]])('a public host whose own data servers are %j needs backups', (own) => {
  expect(() => render(withOwn(...own))).toThrow('Set backups.enabled');
  expect(render({ ...withOwn(...own), backups: BACKUPS }).names).toContain('CronJob/filmhold-backup');
});

test.each<[string, object]>([
  ['a local host', {}],
  ['a demo', PUBLIC],
  ['a site whose data is on servers of its own', withOwn('mongodb', 'files')],
  ["a team's release", { ...REAL, only: ['upload'] }],
])('%s installs without backups', (_, values) => {
  expect(render(values).ofKind('CronJob')).toEqual([]);
});

test.each<[string, object, string | undefined]>([
  ['a public host', { ...REAL, backups: BACKUPS }, 'true'],
  ['a public host that turns it off', { ...REAL, backups: BACKUPS, adminsNeedSecondFactor: false }, undefined],
  ['a demo', PUBLIC, undefined],
  ['a local host', {}, undefined],
  ['a local host that turns it on', { adminsNeedSecondFactor: true }, 'true'],
])("the admins' second factor on %s", (_, values, required) => {
  expect(render(values).find('ConfigMap', 'settings').data.ADMINS_NEED_SECOND_FACTOR).toBe(required);
});

test.each<[string, object, object, string | undefined]>([
  ['holds the certificate', {}, {}, 'true'],
  ['has no certificate', { tlsSecret: '' }, {}, undefined],
  ['stands behind a CDN', {}, { trustedProxyHops: 2 }, undefined],
  ['serves an http site', {}, { publicUrl: 'http://filmhold.example.org' }, undefined],
  ['is not enabled', { enabled: false }, {}, undefined],
  ['turns it off', { redirectHttp: false }, {}, undefined],
  ["turns it on for the proxy's own certificate", { tlsSecret: '', redirectHttp: true }, {}, 'true'],
])('the redirect to https with an Ingress that %s', (_, ingress, values, redirects) => {
  const { find } = render({ ...PUBLIC, ...values, ingress: { enabled: true, ...ingress } });
  expect(find('ConfigMap', 'settings').data.REDIRECT_TO_HTTPS).toBe(redirects);
});

test('the registry is required', () => {
  expect(() => render({}, '--set=image.registry=')).toThrow('Set image.registry');
});

test('a slice takes its own tag, replicas, resources and environment, and leaves the others alone', () => {
  const secret = { secretKeyRef: { name: 'mine', key: 'headers' } };
  const mail = {
    tag: 20270131,
    replicas: 0,
    resources: { limits: { memory: '1Gi' } },
    env: { A: 2_000_000, B: secret },
  };
  const { find, container, env } = render({
    image: { tag: 'all' },
    env: { OPERATOR_NAME: 'Ærø: "Film"' },
    slices: { mail },
  });
  expect(container('mail')).toMatchObject({
    image: 'example.org/mail:20270131',
    resources: { requests: { cpu: '25m' }, limits: { memory: '1Gi' } },
  });
  expect(env('mail')).toMatchObject({ A: '2000000', B: secret });
  expect(find('Deployment', 'mail').spec.replicas).toBe(0);
  expect(find('ConfigMap', 'settings').data.OPERATOR_NAME).toBe('Ærø: "Film"');

  expect(container('production')).toMatchObject({
    image: 'example.org/production:all',
    resources: { limits: { memory: '512Mi' } },
  });
  expect(env('production')).not.toHaveProperty('A');
});

test("the platform's and the teams' releases make up the whole site, and share no object", () => {
  const objects = (values: object) => render(values).names.filter((name) => !name.startsWith('Pod/'));
  const parts = [{ only: ['platform'] }, { only: ['auth'] }, { without: ['platform', 'auth'] }].flatMap(objects);
  expect(parts.toSorted()).toEqual(objects({}).toSorted());
  expect(objects({ only: ['auth'] }).filter((name) => !name.endsWith('/filmhold-auth'))).toEqual([]);
});

test("a new tag changes one slice's pods, and a new setting changes all", () => {
  const pods = (values: object) =>
    render(values)
      .ofKind('Deployment')
      .map(({ spec }) => JSON.stringify(spec.template));
  const before = pods({});
  const changed = (values: object) => pods(values).filter((pod) => !before.includes(pod));
  expect(changed({ slices: { 'mfe-profile': { tag: 'next' } } })).toHaveLength(1);
  expect(changed({ env: { LOG_LEVEL: 'debug' } })).toHaveLength(slices.length);
});

test('the production values bundle nothing, and leave autoscaled slices to their autoscaler', () => {
  const { ofKind, find, env } = render({ generateSecrets: true }, `--values=${PRODUCTION_VALUES}`);
  expect([...ofKind('StatefulSet'), ...ofKind('Secret')]).toEqual([]);
  expect(JSON.stringify(ofKind('Deployment'))).not.toContain('"secretKeyRef":{"key":"url","name":"filmhold-');
  expect(env('auth').MONGODB_URL).toEqual({ secretKeyRef: { name: 'site-mongodb', key: 'auth-url' } });
  expect(find('HorizontalPodAutoscaler', 'gateway').spec.scaleTargetRef.name).toBe('filmhold-gateway');
  expect(find('Deployment', 'gateway').spec).not.toHaveProperty('replicas');
  expect(find('Ingress', 'site').spec.tls).toEqual([{ hosts: ['filmhold.example.org'], secretName: 'filmhold-tls' }]);
});

test.each<[object, string]>([
  [{}, '0'],
  [{ ...PUBLIC, ingress: { enabled: true } }, '1'],
  [{ ...PUBLIC, httpRoute: ROUTE }, '1'],
  [{ ...PUBLIC, httpRoute: ROUTE, trustedProxyHops: 2 }, '2'],
])('with %j the gateway trusts %s proxies, and nothing leads to Mailpit', (values, hops) => {
  const { find, ofKind } = render(values);
  expect(find('ConfigMap', 'settings').data.TRUSTED_PROXY_HOPS).toBe(hops);
  expect(JSON.stringify([ofKind('Ingress'), ofKind('HTTPRoute')])).not.toContain('smtp');
  expect(JSON.stringify([ofKind('Service'), ofKind('NetworkPolicy')])).not.toContain('8025');
});

test("the routes fit the Gateway API's schema", () => {
  const routes = render({ ...PUBLIC, httpRoute: { ...ROUTE, redirectParentRefs: [{ name: 'edge' }] } }).ofKind(
    'HTTPRoute',
  );
  expect(routes).toHaveLength(2);
  for (const route of routes) new HTTPRoute(route as HTTPRoute).validate();
});

test("a team's release is whole although the shared values leave its slice out", () => {
  const deployments = (values: object) => render(values).names.filter((name) => name.startsWith('Deployment/'));
  expect(deployments({ without: ['auth', 'mail'], only: ['auth'] })).toEqual(['Deployment/filmhold-auth']);
  expect(deployments({ without: ['auth'], only: ['auth', 'mail'] })).toEqual(['Deployment/filmhold-mail']);
});

test('slices and servers take scheduling and labels, from the defaults or their own values', () => {
  const affinity = { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [] } };
  const spread = { maxSkew: 2, topologyKey: 'zone', whenUnsatisfiable: 'DoNotSchedule' };
  const podLabels = { team: 'lyd', 'app.kubernetes.io/component': 'other' };
  const defaults = {
    affinity,
    podLabels,
    priorityClassName: 'low',
    nodeSelector: { disk: 'ssd' },
    tolerations: [{ key: 'film' }],
  };
  const own = { priorityClassName: 'high', topologySpreadConstraints: [spread] };
  const { find } = render({
    sliceDefaults: defaults,
    serverDefaults: defaults,
    slices: { mail: own },
    servers: { mongodb: own },
  });
  for (const [kind, name] of [
    ['Deployment', 'mail'],
    ['StatefulSet', 'mongodb'],
  ]) {
    const { selector, template } = find(kind!, name!).spec;
    expect(template.metadata.labels).toMatchObject({ team: 'lyd', ...selector.matchLabels });
    expect(template.spec).toMatchObject({
      affinity,
      priorityClassName: 'high',
      nodeSelector: defaults.nodeSelector,
      tolerations: defaults.tolerations,
      topologySpreadConstraints: [{ ...spread, labelSelector: selector }],
    });
  }
  expect(find('StatefulSet', 'files').spec.template.spec.priorityClassName).toBe('low');
  expect(find('Deployment', 'auth').spec.template.spec.topologySpreadConstraints).toMatchObject([{ maxSkew: 1 }]);
});

test.each([PRODUCTION_VALUES, SMALL_VALUES])('%s backs up, redirects and guards the admins', (file) => {
  const { find, env } = render({ slices: { upload: { tag: 'own' } } }, `--values=${file}`);
  expect(find('CronJob', 'backup').spec.jobTemplate.spec.template.spec.containers[0].image).toBe(
    'example.org/upload:own',
  );
  expect(find('ConfigMap', 'settings').data).toMatchObject({
    ADMINS_NEED_SECOND_FACTOR: 'true',
    REDIRECT_TO_HTTPS: 'true',
  });
  expect(JSON.stringify(find('NetworkPolicy', 'auth').spec.ingress)).toContain('"backup"');
  expect(env('auth')).toHaveProperty('BACKUP_CREDENTIAL');
  expect(env('gateway')).not.toHaveProperty('BACKUP_CREDENTIAL');
});

test.each([
  ['Default', []],
  ['`values-small.yaml`', [`--values=${SMALL_VALUES}`]],
  ['`values-production.yaml`', [`--values=${PRODUCTION_VALUES}`]],
])("the chart's README states what the profile %s requests", (profile, flags) => {
  const { ofKind } = render({}, ...flags);
  const pods = [...ofKind('Deployment'), ...ofKind('StatefulSet')].flatMap(({ spec: { replicas = 2, template } }) =>
    Array.from({ length: replicas }, () => template.spec.containers[0].resources.requests),
  );
  const sum = (resource: string) => pods.reduce((total, requests) => total + Number.parseInt(requests[resource]), 0);
  const readme = readFileSync(join(CHART, 'README.md'), 'utf8').replaceAll(/ +/g, ' ');
  expect(readme).toContain(`| ${profile} | ${pods.length} | ${sum('cpu')}m | ${sum('memory')}Mi |`);
});

test("the chart has the project's version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(chartFile('Chart.yaml')).toMatchObject({ version, appVersion: version });
});
