import type { ServiceName } from '@filmhold/contracts/services';
import { type Collection, type Document, MongoClient } from 'mongodb';
import { Problem } from '../../../bootstrap/problem.js';
import { buildSlices } from '../../build/build-slices.ts';
import { readJson } from '../../json-file.ts';
import type { Launcher } from '../../launcher/launcher.ts';
import { servers, startServers } from '../../servers/start-servers.ts';
import type { RunFile } from '../../site/run-file.ts';
import { urlOf } from '../../site/slice-environment.ts';
import { startFreshSite } from '../../site/start-fresh-site.ts';
import { slices } from '../../slices.ts';
import type { Fault } from './plan.ts';

export type Row = Document & { _id: string };

export interface Stack {
  urlOf: (slice: string) => string;
  mailUrl: string;
  collection: (service: ServiceName, name: string) => Collection<Row>;
  pids: () => Record<string, number | undefined>;
  /** Gives what brings the parts back. */
  takeDown: (fault: Fault) => () => Promise<unknown>;
}

/** A whole site with four servers of its own, whatever the environment names, since they are about to be killed. */
export async function startStack(launcher: Launcher): Promise<Stack> {
  for (const setting of [...servers.map((server) => server.setting), 'MAILPIT_URL']) delete process.env[setting];
  const [urls] = await Promise.all([startServers(launcher, { keepData: false }), buildSlices(slices)]);
  const wiring = await startFreshSite(launcher, urls);
  const mongodb = new MongoClient(urls.MONGODB_URL ?? '');
  launcher.afterStop(() => mongodb.close());

  function pids(): Record<string, number | undefined> {
    const processes = readJson<RunFile>(launcher.runFile)?.processes ?? {};
    return Object.fromEntries(Object.entries(processes).map(([name, { pid }]) => [name, pid]));
  }

  function strike(name: string, signal: Fault['signal']): () => unknown {
    const pid = pids()[name];
    if (!pid)
      throw new Problem(`${name} has no pid in run.json. Servers in containers cannot be tested: use micromamba.`);
    const undo = signal === 'SIGKILL' ? launcher.supervisor.holdRestart(name) : () => process.kill(pid, 'SIGCONT');
    process.kill(pid, signal);
    return undo;
  }

  return {
    urlOf: (slice) => urlOf(wiring, slice),
    mailUrl: urls.MAILPIT_URL ?? '',
    collection: (service, name) => mongodb.db(`${wiring.settings.prefix}_${service}`).collection(name),
    pids,
    takeDown({ targets, signal }) {
      const undos = targets.map((name) => strike(name, signal));
      return () => Promise.all(undos.map(async (undo) => undo()));
    },
  };
}
