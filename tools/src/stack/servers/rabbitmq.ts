import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Launcher } from '../launcher/launcher.ts';
import { acceptsConnections, LOOPBACK } from '../launcher/ports.ts';
import type { Address, Server, ServerUrls } from './server.ts';

const USER = 'filmhold';
/** The data belongs to a node name, so the name never changes. */
const NODE = 'filmhold@localhost';
/** Erlang's schedulers busy-wait by default, so an idle stack would use CPU. */
const NO_BUSY_WAIT = '+S 2:2 +sbwt none +sbwtdcpu none +sbwtdio none';

const passwordOf = (launcher: Launcher): string => launcher.secrets.token('rabbitmq');

function urls(launcher: Launcher, { host, port }: Address): ServerUrls {
  return { AMQP_URL: `amqp://${USER}:${passwordOf(launcher)}@${host}:${port}` };
}

export const rabbitmq: Server = {
  name: 'rabbitmq',
  setting: 'AMQP_URL',
  condaPackage: 'rabbitmq-server=4.2',

  async startFromConda({ launcher, folder, run }) {
    const port = await launcher.portFor('rabbitmq');
    const epmdPort = await launcher.portFor('epmd');
    const settings = [
      `listeners.tcp.1 = ${LOOPBACK}:${port}`,
      `default_user = ${USER}`,
      `default_pass = ${passwordOf(launcher)}`,
    ];
    await writeFile(join(folder, 'rabbitmq.conf'), `${settings.join('\n')}\n`, { mode: 0o600 });
    await writeFile(join(folder, 'enabled_plugins'), '[].\n');

    // Left to itself, Erlang starts this name server as a daemon that outlives it.
    await run({
      name: 'epmd',
      command: ['epmd', '-port', String(epmdPort), '-address', LOOPBACK],
      isReady: () => acceptsConnections(epmdPort),
    });
    await run({
      command: ['rabbitmq-server'],
      env: {
        HOME: folder,
        ERL_EPMD_PORT: String(epmdPort),
        ERL_EPMD_ADDRESS: LOOPBACK,
        ERL_CRASH_DUMP_SECONDS: '0',
        // This makes the script replace itself with the server, so that the pid is the server's.
        RUNNING_UNDER_SYSTEMD: 'true',
        RABBITMQ_NODENAME: NODE,
        RABBITMQ_DIST_PORT: String(await launcher.portFor('rabbitmq-distribution')),
        RABBITMQ_CONFIG_FILE: join(folder, 'rabbitmq.conf'),
        RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, 'enabled_plugins'),
        RABBITMQ_MNESIA_BASE: join(folder, 'data'),
        RABBITMQ_LOG_BASE: folder,
        RABBITMQ_LOGS: '-',
        RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: `${NO_BUSY_WAIT} -start_epmd false -kernel inet_dist_use_interface {127,0,0,1}`,
      },
      isReady: () => acceptsConnections(port),
    });
    return urls(launcher, { host: LOOPBACK, port });
  },

  container: (launcher) => ({
    image: 'rabbitmq:4.2',
    env: {
      RABBITMQ_NODENAME: NODE,
      RABBITMQ_DEFAULT_USER: USER,
      RABBITMQ_DEFAULT_PASS: passwordOf(launcher),
      RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: NO_BUSY_WAIT,
    },
    ports: [5672],
    dataPath: '/var/lib/rabbitmq',
    connect: async (addressOf) => urls(launcher, addressOf(5672)),
  }),
};
