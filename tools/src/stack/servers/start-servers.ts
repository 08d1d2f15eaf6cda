import { mkdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { condaPrograms, INSTALL_MICROMAMBA } from '../../../bootstrap/conda.js';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import type { Launcher } from '../launcher/launcher.ts';
import { mailpit } from './mailpit.ts';
import { minio } from './minio.ts';
import { mongodb } from './mongodb.ts';
import { rabbitmq } from './rabbitmq.ts';
import type { Server, ServerUrls } from './server.ts';

export const servers = [mongodb, rabbitmq, minio, mailpit];

type Starter = (server: Server) => Promise<ServerUrls>;

async function startFromConda(launcher: Launcher, server: Server, programs: string): Promise<ServerUrls> {
  const folder = join(launcher.folder, server.name);
  await mkdir(folder, { recursive: true });
  // The launcher's environment is not passed on, since it may hold settings for another RabbitMQ or MinIO.
  const basics = { PATH: `${programs}${delimiter}${process.env.PATH}`, LANG: 'C.UTF-8' };
  return server.startFromConda({
    launcher,
    folder,
    run: ({ name = server.name, command: [program = '', ...args], env, isReady }) =>
      launcher.supervisor.start({
        name,
        layer: name === server.name ? 1 : 0,
        file: join(programs, program),
        args,
        env: { ...basics, ...env },
        isReady,
      }),
  });
}

async function chooseStarter(launcher: Launcher, missing: Server[], keepData: boolean): Promise<Starter> {
  let condaFailure: unknown;
  const packages = servers.map(({ condaPackage }) => condaPackage);
  const programs = await condaPrograms('servers', packages).catch((error: unknown) => void (condaFailure = error));
  if (programs) return (server) => startFromConda(launcher, server, programs);

  const { hasDockerEngine, startInDocker } = await import('./docker.ts');
  if (await hasDockerEngine()) return (server) => startInDocker(launcher, server, keepData);
  throw (
    condaFailure ??
    new Problem(
      `Filmhold needs micromamba or a running Docker engine for ${missing.map(({ name }) => name).join(', ')}.\n` +
        `Install one (${INSTALL_MICROMAMBA}), or set ${missing.map(({ setting }) => setting).join(', ')}.`,
    )
  );
}

/** Each server comes from the first that works of: a URL in the environment, conda-forge, Docker. */
export async function startServers(
  launcher: Launcher,
  { keepData, wanted = servers }: { keepData: boolean; wanted?: Server[] },
): Promise<ServerUrls> {
  const settings = [...servers.map(({ setting }) => setting), 'MAILPIT_URL'];
  const given: ServerUrls = Object.fromEntries(
    Object.entries(process.env).filter(([name, url]) => url && settings.includes(name)),
  );
  const missing = wanted.filter(({ setting }) => !given[setting]);
  if (missing.length === 0) return given;

  const start = await chooseStarter(launcher, missing, keepData);
  const started = await Promise.all(missing.map((server) => step(`Starting ${server.name}`, () => start(server))));
  return Object.assign(given, ...started) as ServerUrls;
}
