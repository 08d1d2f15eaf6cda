import type { ServiceName } from '@filmhold/contracts/common/services';
import { type Collection, type Db, type Document, MongoClient } from 'mongodb';
import { Problem } from '../../../../bootstrap/problem.js';
import { slices } from '../../../slices.ts';
import { buildSlices } from '../../../stack/build/build-slices.ts';
import type { Launcher } from '../../../stack/launcher/launcher.ts';
import { servers, startServers } from '../../../stack/servers/start-servers.ts';
import { urlOf } from '../../../stack/site/slice-environment.ts';
import { startFreshSite } from '../../../stack/site/start-fresh-site.ts';
import { type Fault, PRIMARY } from './plan.ts';
import { MEMBERS, primaryOf, replicaSet } from './replica-set.ts';

export type Row = Document & { _id: string };

export interface Stack {
  urlOf: (slice: string) => string;
  mailUrl: string;
  database: (service: ServiceName) => Db;
  collection: (service: ServiceName, name: string) => Collection<Row>;
  pids: () => Record<string, number | undefined>;
  /** Resolves to the processes that currently make up the parts, once MongoDB has all its members. */
  processesOf: (parts: string[]) => Promise<string[]>;
  /** Returns a function that brings the processes back. */
  takeDown: (processes: string[], signal: Fault['signal']) => () => Promise<unknown>;
}

/** Starts a whole site. It never uses the servers that the environment names, since they are about to be killed. */
export async function startStack(launcher: Launcher): Promise<Stack> {
  const { supervisor } = launcher;
  for (const setting of [...servers.map((server) => server.setting), 'MAILPIT_URL']) delete process.env[setting];
  const others = servers.filter(({ name }) => name !== replicaSet.name);
  const [urls] = await Promise.all([
    startServers(launcher, { keepData: false, wanted: [replicaSet, ...others] }),
    buildSlices(slices),
  ]);
  const wiring = await startFreshSite(launcher, urls);
  const mongodb = new MongoClient(urls.MONGODB_URL ?? '');
  launcher.afterStop(() => mongodb.close());
  const processes = [...[...slices, ...others].map(({ name }) => name), ...MEMBERS];
  const database = (service: ServiceName): Db => mongodb.db(`${wiring.settings.prefix}_${service}`);

  function strike(name: string, signal: Fault['signal']): () => unknown {
    const pid = supervisor.pidOf(name);
    if (!pid) throw new Problem(`${name} is not running.`);
    const undo = signal === 'SIGKILL' ? supervisor.holdRestart(name) : () => process.kill(pid, 'SIGCONT');
    process.kill(pid, signal);
    return undo;
  }

  return {
    urlOf: (slice) => urlOf(wiring, slice),
    mailUrl: urls.MAILPIT_URL ?? '',
    database,
    collection: (service, name) => database(service).collection(name),
    pids: () => Object.fromEntries(processes.map((name) => [name, supervisor.pidOf(name)])),
    async processesOf(parts) {
      const primary = await primaryOf(mongodb);
      return parts.flatMap((part) => ({ [replicaSet.name]: MEMBERS, [PRIMARY]: primary })[part] ?? part);
    },
    takeDown(names, signal) {
      const undos = names.map((name) => strike(name, signal));
      return () => Promise.all(undos.map(async (undo) => undo()));
    },
  };
}
