import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { openLauncher } from '../launcher/launcher.ts';
import { startServers } from './start-servers.ts';

// The machine may have an engine, and these tests are about one that has nothing.
vi.mock('./docker.ts', () => ({ hasDockerEngine: async () => false, startInDocker: undefined }));
afterEach(() => vi.unstubAllEnvs());

async function startOnBareMachine() {
  for (const name of ['PATH', 'MAMBA_EXE', 'CONDA_EXE', 'FILMHOLD_CACHE']) vi.stubEnv(name, scratchFolder());
  const launcher = await openLauncher(scratchFolder());
  return startServers(launcher, { keepData: false }).finally(() => launcher[Symbol.asyncDispose]());
}

test('with every URL in the environment, nothing has to be installed', async () => {
  vi.stubEnv('SMTP_URL', 'smtp://mail.example.org');
  expect(await startOnBareMachine()).toMatchObject({ SMTP_URL: 'smtp://mail.example.org' });
});

test('with no URL, conda or Docker, two lines say what to install', async () => {
  vi.stubEnv('AMQP_URL', '');
  await expect(startOnBareMachine()).rejects.toThrow(
    /^Filmhold needs micromamba or a running Docker engine for rabbitmq\.\nInstall one .*, or set AMQP_URL\.$/,
  );
});
