// No image can be pulled here. These stand in for the upstream ones: the same programs, from conda-forge, on `scratch`.
import { globSync, readFileSync } from 'node:fs';
import { chmod, mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { step } from '@filmhold/tools/bootstrap/progress';
import { findProgram, run, runOrExplain } from '@filmhold/tools/bootstrap/run';
import { bundledServers } from '../../chart.ts';
import { buildahOf } from '../image-store.ts';
import { PAUSE_IMAGE } from '../node/configure.ts';
import type { Programs } from '../programs.ts';
import { writeFiles } from '../write-files.ts';
import { copyFolder, copyPrograms } from './copy-with-libraries.ts';
import { MAILPIT, MONGO, rabbitmqIn, SILO } from './upstream.ts';

/** The Dockerfile's default base. */
const NODE_IMAGE = 'docker.io/library/node:24-slim';
const SHELL_IMAGE = 'localhost/stand-in/shell:1';
const SHELL_TOOLS =
  'bash sh env find head base64 sleep cat dirname basename readlink sed id mkdir chown uname df ls'.split(' ');
/** The base of a real Node image has these for native modules to load. */
const FOR_NATIVE_MODULES = '/usr/lib/x86_64-linux-gnu/lib{dl,m,pthread,rt,util,resolv,stdc++,gcc_s}.so.[0-9]';

interface StandIn {
  image: string;
  from: string;
  fill?: (root: string) => Promise<void>;
  instructions?: string;
}

async function fillShell(root: string): Promise<void> {
  await mkdir(join(root, 'usr/lib'), { recursive: true });
  await mkdir(join(root, 'tmp'));
  await chmod(join(root, 'tmp'), 0o1777);
  for (const folder of ['bin', 'lib']) await symlink(`usr/${folder}`, join(root, folder));
  const tools = SHELL_TOOLS.map((name) => `/usr/bin/${name}`);
  await copyPrograms(root, [...tools, ...globSync(FOR_NATIVE_MODULES)]);
}

/** npm in the image uses the registry and the certificates that npm on this machine does. */
async function fillNode(root: string, prefix: string): Promise<void> {
  await copyPrograms(root, [join(prefix, 'bin/node')]);
  await copyFolder(root, join(prefix, 'lib/node_modules/npm'));
  await symlink('../lib/node_modules/npm/bin/npm-cli.js', join(root, prefix, 'bin/npm'));
  const registry = await run(findProgram(['npm']) ?? 'npm', ['config', 'get', 'registry', '--loglevel=silent']);
  const certificates = process.env.NODE_EXTRA_CA_CERTS ?? '/etc/ssl/certs/ca-certificates.crt';
  writeFiles(root, {
    [join(prefix, 'etc/npmrc')]: `registry=${registry.output.trim()}\ncafile=/etc/certificates.pem\n`,
    'etc/certificates.pem': readFileSync(certificates, 'utf8'),
  });
}

function standIns({ node, servers, mongosh }: Programs): StandIn[] {
  const { mongodb, rabbitmq, files, smtp } = bundledServers();
  const path = (...folders: string[]): string => `ENV LANG=C.UTF-8 PATH=${folders.join(':')}:/usr/bin`;
  const server = (image: string, name: string, upstream: string): StandIn => ({
    image,
    from: SHELL_IMAGE,
    fill: (root) => copyPrograms(root, [join(servers, 'bin', name)]),
    instructions: `${upstream}\nENTRYPOINT ["${servers}/bin/${name}"]`,
  });
  return [
    { image: SHELL_IMAGE, from: 'scratch', fill: fillShell },
    { image: PAUSE_IMAGE, from: SHELL_IMAGE, instructions: 'USER 65535\nENTRYPOINT ["/usr/bin/sleep", "infinity"]' },
    { image: NODE_IMAGE, from: SHELL_IMAGE, fill: (root) => fillNode(root, node), instructions: path(`${node}/bin`) },
    server(files.image, 'minio', SILO),
    server(smtp.image, 'mailpit', MAILPIT),
    {
      image: mongodb.image,
      from: NODE_IMAGE,
      async fill(root) {
        await copyPrograms(root, [join(servers, 'bin/mongod')]);
        await copyFolder(root, mongosh);
      },
      instructions: [path(`${servers}/bin`, `${mongosh}/node_modules/.bin`, `${node}/bin`), MONGO].join('\n'),
    },
    {
      image: rabbitmq.image,
      from: SHELL_IMAGE,
      async fill(root) {
        for (const name of ['erlang', 'rabbitmq']) await copyFolder(root, join(servers, 'lib', name));
      },
      instructions: [
        path(`${servers}/lib/rabbitmq/sbin`, `${servers}/lib/erlang/bin`),
        rabbitmqIn(`${servers}/lib/rabbitmq`),
      ].join('\n'),
    },
  ];
}

/** Resolves to the images that the node runs. The servers' have the names in the chart's default values. */
export async function buildStandIns(folder: string, programs: Programs): Promise<string[]> {
  const all = standIns(programs);
  const context = join(folder, 'stand-in');
  for (const { image, from, fill, instructions = '' } of all) {
    await step(`Making a stand-in for ${image}`, async () => {
      await mkdir(join(context, 'root'), { recursive: true });
      await fill?.(join(context, 'root'));
      writeFiles(context, { Dockerfile: `FROM ${from}\nCOPY root /\n${instructions}\n` });
      await runOrExplain(buildahOf(folder), ['build', `--tag=${image}`, context]);
      await rm(context, { recursive: true });
    });
  }
  return all.map(({ image }) => image).filter((image) => ![SHELL_IMAGE, NODE_IMAGE].includes(image));
}
