import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@filmhold/tools/testing/scratch-folder';
import { expect, test } from 'vitest';
import { render } from './test/render.ts';

const [container] = render().find('StatefulSet', 'rabbitmq').spec.template.spec.containers;
const broker = new URL(process.env.AMQP_URL!);

/** Runs the pod's probe against the tests' broker. The empty PATH shows that the image needs no program but bash. */
function probe(password: string) {
  const [shell, flag, script, name, port] = container.livenessProbe.exec.command;
  expect([shell, Number(port)]).toEqual(['bash', container.ports[0].containerPort]);
  const login = { RABBITMQ_DEFAULT_USER: decodeURIComponent(broker.username), RABBITMQ_DEFAULT_PASS: password };
  expect(container.env).toEqual(
    expect.arrayContaining(Object.keys(login).map((one) => expect.objectContaining({ name: one }))),
  );
  return spawnSync(shell, [flag, `PATH=\n${script}`, name, broker.port || port], {
    env: { PATH: process.env.PATH, ...login },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: container.livenessProbe.timeoutSeconds * 1000,
  });
}

test("RabbitMQ's liveness probe passes when it can log in", () => {
  expect(probe(decodeURIComponent(broker.password))).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

// After its disk has been full, RabbitMQ has lost sight of its users, and answers each as it does a wrong password.
test('the probe fails when the port is open but the login is refused', () => {
  expect(probe('wrong')).toMatchObject({ status: 1, stdout: expect.stringContaining('refuses the login') });
});

test.each([
  [32_767, 1, 'RabbitMQ starts when its volume has 32 MB free.\n'],
  [32_768, 0, 'started\n'],
])('with %i kB free, the container exits with %i', (free, status, stdout) => {
  const folder = scratchFolder({
    df: `#!/bin/sh\necho 'Filesystem 1024-blocks Used Available Capacity Mounted on'; echo "/dev/sdb 99999 5 ${free} 1% $2"`,
    'rabbitmq-server': '#!/bin/sh\necho started',
  });
  for (const program of ['df', 'rabbitmq-server']) chmodSync(join(folder, program), 0o755);
  const [shell, ...args] = container.command;
  const env = { PATH: `${folder}:${process.env.PATH}`, HOME: folder, RABBITMQ_MNESIA_BASE: folder };
  expect(spawnSync(shell, args, { env, encoding: 'utf8' })).toMatchObject({ status, stdout });
});
