import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { cacheFolder } from '@filmhold/tools/bootstrap/conda';
import { withLock } from '@filmhold/tools/bootstrap/lock';
import { step } from '@filmhold/tools/bootstrap/progress';
import { run, runOrExplain } from '@filmhold/tools/bootstrap/run';
import { servers } from '@filmhold/tools/stack/start-servers';
import { chartTools, fromConda } from '../chart.ts';

const KUBERNETES = ['server', 'node', 'client'].map((part) => `kubernetes-${part}=1.34`);
/** What the runbook expects of a platform team. */
const PLATFORM_TOOLS = ['traefik=3.7', 'age=1.3', 'minio-client=2025.08', 'openssl=3'];
const DEBIAN = [
  'etcd-server',
  'containerd',
  'runc',
  'containernetworking-plugins',
  'iptables',
  'conntrack',
  'iproute2',
  'prometheus',
  'docker-registry',
];
const MONGOSH = 'mongosh@2.12.0';

export interface Programs {
  /** Finds the cluster's programs and their libraries. */
  env: Record<string, string>;
  cniPlugins: string;
  buildah: string;
  /** Conda prefixes. */
  node: string;
  servers: string;
  mongosh: string;
}

async function cached(name: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(cacheFolder(), name);
  await withLock(`${folder}.lock`, async () => {
    if (existsSync(folder)) return;
    const aside = `${folder}.next`;
    await rm(aside, { recursive: true, force: true });
    await mkdir(aside, { recursive: true });
    await step(`Fetching ${name}`, () => fill(aside));
    await rename(aside, folder);
  });
  return folder;
}

/** Unpacked and not installed: installing would start etcd and containerd as services of the machine. */
async function unpackDebianPackages(folder: string): Promise<void> {
  const lists = ['-o', `Dir::State::Lists=${folder}/lists`, '-o', `Dir::Cache=${folder}/lists`];
  await mkdir(join(folder, 'lists/partial'), { recursive: true });
  await runOrExplain('apt-get', [...lists, 'update']);
  const plan = await run('apt-get', [...lists, 'install', '--simulate', '--no-install-recommends', ...DEBIAN]);
  const libraries = [...plan.output.matchAll(/^Inst (lib(?!js-)\S+) \(/gm)].map(([, name = '']) => name);
  await runOrExplain('apt-get', [...lists, 'download', ...DEBIAN, ...libraries], { cwd: folder });
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.deb'))) {
    await runOrExplain('dpkg-deb', ['--extract', file, '.'], { cwd: folder });
    await rm(join(folder, file));
  }
  await rm(join(folder, 'lists'), { recursive: true });
  for (const name of ['iptables', 'iptables-save', 'iptables-restore']) {
    await symlink('xtables-nft-multi', join(folder, 'usr/sbin', name));
  }
}

export async function installPrograms(): Promise<Programs> {
  const cluster = await fromConda('cluster', [...KUBERNETES, 'coredns=1.8', 'buildah=1.43', 'netavark=1.17']);
  const platform = await fromConda('platform', PLATFORM_TOOLS);
  const debian = await cached(`debian-${hash('sha256', DEBIAN.join()).slice(0, 8)}`, unpackDebianPackages);
  const mongosh = await cached(MONGOSH, (folder) =>
    runOrExplain('npm', ['install', '--prefix', folder, '--ignore-scripts', '--omit=optional', MONGOSH]),
  );
  const serverPackages = servers.map(({ condaPackage }) => condaPackage);
  const unpacked = ['usr/bin', 'usr/sbin', 'bin'].map((folder) => join(debian, folder));
  const own = [await chartTools(), ...unpacked, cluster, platform, join(mongosh, 'node_modules/.bin')];
  const path = [dirname(process.execPath), ...own, '/usr/sbin:/usr/bin:/sbin:/bin'];
  const libraries = ['usr/lib/x86_64-linux-gnu', 'lib/x86_64-linux-gnu'].map((folder) => join(debian, folder));
  return {
    env: {
      PATH: path.join(delimiter),
      LD_LIBRARY_PATH: libraries.join(delimiter),
      XTABLES_LIBDIR: join(debian, 'usr/lib/x86_64-linux-gnu/xtables'),
      FILMHOLD_CACHE: cacheFolder(),
    },
    cniPlugins: join(debian, 'usr/lib/cni'),
    buildah: join(cluster, 'buildah'),
    node: dirname(await fromConda('node', ['nodejs>=24.7,<25'])),
    servers: dirname(await fromConda('servers', serverPackages)),
    mongosh,
  };
}
