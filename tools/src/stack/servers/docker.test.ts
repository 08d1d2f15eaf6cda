import { expect, test } from 'vitest';
import { LocalContainer } from './docker.ts';

test('a container is described to the engine with its ports on loopback and its data in a volume', () => {
  const container = new LocalContainer('axllent/mailpit')
    .withLocalPorts(
      new Map([
        [1025, 12_001],
        [8025, 12_002],
      ]),
    )
    .withLastingData('filmhold-mailpit', '/data')
    .withRestarts();
  expect(container).toMatchObject({
    createOpts: { ExposedPorts: { '1025/tcp': {}, '8025/tcp': {} } },
    hostConfig: {
      PortBindings: {
        '1025/tcp': [{ HostIp: '127.0.0.1', HostPort: '12001' }],
        '8025/tcp': [{ HostIp: '127.0.0.1', HostPort: '12002' }],
      },
      Binds: ['filmhold-mailpit:/data'],
      RestartPolicy: { Name: 'on-failure' },
    },
  });
});

test('a container whose data is not kept still gets its data folder', () => {
  expect(new LocalContainer('axllent/mailpit').withScratchData('/data')).toMatchObject({
    createOpts: { Volumes: { '/data': {} } },
  });
});
