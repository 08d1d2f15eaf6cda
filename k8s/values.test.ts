import { HTTPRoute } from '@kubernetes-models/gateway-api/gateway.networking.k8s.io/v1/HTTPRoute';
import { expect, test } from 'vitest';
import { slices } from '../tools/src/slices.ts';
import { CHART, PRODUCTION_VALUES } from './chart.ts';
import { render, runTool } from './test/render.ts';

const PUBLIC = { publicUrl: 'https://filmhold.example.org', demo: true };
const ROUTE = { enabled: true, parentRefs: [{ name: 'edge', namespace: 'traefik', sectionName: 'https' }] };

test.each(['--set=image.registry=example.org', `--values=${PRODUCTION_VALUES}`])('helm lint passes with %s', (flag) => {
  expect(runTool('helm', ['lint', '--strict', CHART, flag])).toContain('0 chart(s) failed');
});

test.each<[string, object, string]>([
  ['a public host whose mail stays in Mailpit', { publicUrl: PUBLIC.publicUrl }, 'No one could sign up'],
  ['a host that only looks local', { publicUrl: 'https://localhost.example.org' }, 'No one could sign up'],
  ['an address with a path', { publicUrl: 'http://localhost/film' }, 'publicUrl'],
  ['an Ingress without a host', { ingress: { enabled: true } }, 'Set publicUrl'],
  ['two ways in', { ...PUBLIC, ingress: { enabled: true }, httpRoute: ROUTE }, 'not both'],
  ['a route without a Gateway', { ...PUBLIC, httpRoute: { enabled: true } }, 'httpRoute.parentRefs'],
  ['a misspelt slice', { slices: { mails: { replicas: 1 } } }, 'mails'],
  ['a misspelt part', { only: ['platfrom'] }, 'only'],
  ['a misspelt value', { slices: { mail: { replica: 1 } } }, 'replica'],
])('%s is refused', (_, values, reason) => {
  expect(() => render(values)).toThrow(reason);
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
  const { ofKind, find, env } = render({}, `--values=${PRODUCTION_VALUES}`);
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
