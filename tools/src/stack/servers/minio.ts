import type { Launcher } from '../launcher/launcher.ts';
import { answers, LOOPBACK } from '../launcher/ports.ts';
import type { Address, Server, ServerUrls } from './server.ts';

const USER = 'filmhold';

function settings({ secrets }: Launcher): Record<string, string> {
  return {
    MINIO_ROOT_USER: USER,
    MINIO_ROOT_PASSWORD: secrets.token('minio'),
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
}

function urls({ secrets }: Launcher, { host, port }: Address): ServerUrls {
  return { S3_URL: `http://${USER}:${secrets.token('minio')}@${host}:${port}/filmhold` };
}

export const minio: Server = {
  name: 'minio',
  setting: 'S3_URL',
  condaPackage: 'minio-server=2025.01',

  async startFromConda({ launcher, folder, run }) {
    const port = await launcher.portFor('minio');
    await run({
      command: ['minio', 'server', `${folder}/data`, '--address', `${LOOPBACK}:${port}`, '--quiet'],
      env: { ...settings(launcher), HOME: folder },
      isReady: () => answers(`http://${LOOPBACK}:${port}/minio/health/cluster`),
    });
    return urls(launcher, { host: LOOPBACK, port });
  },

  container: (launcher) => ({
    // MinIO publishes no images any more. This is a maintained fork.
    image: process.env.FILMHOLD_S3_IMAGE || 'pgsty/silo',
    command: ['server', '/data'],
    env: settings(launcher),
    ports: [9000],
    dataPath: '/data',
    connect: async (addressOf) => urls(launcher, addressOf(9000)),
  }),
};
