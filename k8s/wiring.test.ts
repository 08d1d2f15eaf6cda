import { createPrivateKey, createPublicKey } from 'node:crypto';
import { serviceNames } from '@filmhold/contracts/common/services';
import { publicKeys } from '@filmhold/service-kit/keys';
import { slices } from '@filmhold/tools/slices';
import { secretsIn } from '@filmhold/tools/stack/secrets';
import { siteSettings } from '@filmhold/tools/stack/site-settings';
import { sliceEnvironment } from '@filmhold/tools/stack/slice-environment';
import { scratchFolder } from '@filmhold/tools/testing/scratch-folder';
import { expect, test } from 'vitest';
import { type Manifest, renderForCluster } from './test/render.ts';

const { ofKind, find, env } = await renderForCluster();
const COMPONENT = 'app.kubernetes.io/component';

const secretValue = ({ name, key }: Manifest) => atob(find('Secret', name.replace('filmhold-', '')).data[key]);
const valueOf = (setting: Manifest | string) =>
  typeof setting === 'string' ? setting : secretValue(setting.secretKeyRef);

test.each(slices)('$name gets the settings that it has locally, and no other secret', (slice) => {
  const wiring = { settings: siteSettings({}), servers: {}, secrets: secretsIn(scratchFolder()), ports: {} };
  const local = Object.keys(sliceEnvironment(slice, wiring));
  const own = env(slice.name);
  const byDefault = ['HOST', 'PORT', 'AMQP_PREFIX', 'MONGODB_DATABASE'];
  const given = [...Object.keys(own), ...Object.keys(find('ConfigMap', 'settings').data), ...byDefault];
  expect(local.filter((name) => !given.includes(name))).toEqual([]);

  const secrets = Object.keys(own).filter((name) => own[name].secretKeyRef);
  const allowed = [...local, ...(slice.kind === 'front-end' ? ['ASSETS_S3_URL'] : [])];
  expect(secrets.filter((name) => !allowed.includes(name))).toEqual([]);
});

test('the network policies allow exactly the connections that the settings name', () => {
  const named = slices.flatMap(({ name }) => {
    const settings = Object.values(env(name)).map(valueOf).join(' ');
    return [...settings.matchAll(/[/@]filmhold-([a-z-]+):(\d+)/g)].map(([, to, port]) => `${name} > ${to}:${port}`);
  });
  const allowed = (direction: 'ingress' | 'egress'): string[] =>
    ofKind('NetworkPolicy').flatMap(({ spec }) => {
      const own = spec.podSelector.matchLabels[COMPONENT];
      return (spec[direction] ?? []).flatMap(({ from, to, ports: [{ port }] }: Manifest) =>
        (from ?? to ?? [])
          .flatMap(({ podSelector }: Manifest) => podSelector?.matchExpressions[0].values ?? [])
          .map((peer: string) => (to ? `${own} > ${peer}:${port}` : `${peer} > ${own}:${port}`)),
      );
    });
  const expected = [...named, ...slices.map(({ name }) => `test > ${name}:8080`)].toSorted();
  expect(allowed('egress').toSorted()).toEqual(expected);
  expect(allowed('ingress').toSorted()).toEqual(expected);
  expect(find('NetworkPolicy', 'default-deny').spec.policyTypes).toEqual(['Ingress', 'Egress']);
});

test('the gateway is told of every service, and may connect to it for its manifest', () => {
  const { SERVICES, ...settings } = env('gateway');
  expect(SERVICES.split(',')).toEqual(serviceNames.toSorted());
  for (const service of serviceNames) {
    expect(service).toMatch(/^[a-z]+$/);
    expect(settings[`${service.toUpperCase()}_URL`]).toBe(`http://filmhold-${service}:8080`);
    expect(find('NetworkPolicy', service).spec.ingress[0].from[0].podSelector.matchExpressions[0].values).toContain(
      'gateway',
    );
  }
});

test('each service has a MongoDB user and password of its own', () => {
  const services = slices.filter(({ kind }) => kind === 'service').map(({ name }) => name);
  const urls = services.map((name) => new URL(valueOf(env(name).MONGODB_URL)));
  expect(urls.map(({ username, pathname }) => username + pathname)).toEqual(
    services.map((name) => `${name}/filmhold_${name}`),
  );
  expect(new Set(urls.map(({ password }) => password)).size).toBe(services.length);
});

test.each([
  ['jwt-private-key', 'jwt-public-keys'],
  ['seal-private-key', 'seal-public-key'],
])('the services can read the generated %s and %s, and they are a pair', (privateKey, publicKey) => {
  const read = (key: string) => secretValue({ name: 'filmhold-keys', key });
  const [parsed] = publicKeys.parse(read(publicKey));
  expect(parsed.equals(createPublicKey(createPrivateKey(read(privateKey))))).toBe(true);
});

test('every pod is unprivileged, with a read-only root and no token for the API', () => {
  const pods = [...ofKind('Deployment'), ...ofKind('StatefulSet')]
    .map(({ spec }) => spec.template)
    .concat(ofKind('Pod'));
  // Five servers and the pod of `helm test`.
  expect(pods).toHaveLength(slices.length + 6);
  for (const { spec } of pods) {
    expect(spec).toMatchObject({
      automountServiceAccountToken: false,
      securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
      containers: [{ securityContext: { readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } } }],
    });
  }
});
