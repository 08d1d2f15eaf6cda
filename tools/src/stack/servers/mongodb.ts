import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient, MongoServerError } from 'mongodb';
import { Problem } from '../../../bootstrap/problem.js';
import { acceptsConnections, LOOPBACK } from '../launcher/ports.ts';
import type { Address, Server, ServerUrls } from './server.ts';

export const REPLICA_SET = 'filmhold';
const FLAGS = [
  ['--replSet', REPLICA_SET],
  ['--wiredTigerCacheSizeGB', '0.5'],
  ['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // Otherwise a shutdown waits 15 seconds for another member to take over.
  ['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
  // Tests find scans with the profiler, which otherwise drops a query that it cannot record within a millisecond.
  ['--setParameter', 'internalQueryGlobalProfilingLockDeadlineMs=10000'],
  ['--nounixsocket', '--quiet'],
].flat();

/** Transactions need a replica set. Its one member is named by its port, which can differ from the last run's. */
async function becomePrimary(client: MongoClient, member: string): Promise<boolean> {
  const admin = client.db('admin');
  if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;
  const config = { _id: REPLICA_SET, members: [{ _id: 0, host: member }] };
  const stored = await client.db('local').collection('system.replset').findOne();
  if (!stored) await admin.command({ replSetInitiate: config });
  else if (stored.members[0].host !== member) {
    await admin.command({ replSetReconfig: { ...config, version: stored.version + 1 }, force: true });
  }
  return false;
}

async function connect({ host, port }: Address, ownPort: number): Promise<ServerUrls> {
  const url = `mongodb://${host}:${port}/?directConnection=true`;
  await using client = await MongoClient.connect(url);
  let refusal = 'no election was won';
  for (let attempt = 0; attempt < 600; attempt++) {
    try {
      if (await becomePrimary(client, `${LOOPBACK}:${ownPort}`)) return { MONGODB_URL: url };
    } catch (error) {
      // MongoDB refuses commands while it is still loading its configuration.
      if (!(error instanceof MongoServerError)) throw error;
      refusal = error.message;
    }
    await sleep(100);
  }
  throw new Problem(`MongoDB started, but takes no writes: ${refusal}`);
}

export function mongodCommand(folder: string, port: number): string[] {
  return ['mongod', '--dbpath', folder, '--bind_ip', LOOPBACK, '--port', String(port), ...FLAGS];
}

export const mongodb: Server = {
  name: 'mongodb',
  setting: 'MONGODB_URL',
  condaPackage: 'mongodb=8.3',

  async startFromConda({ launcher, folder, run }) {
    const port = await launcher.portFor('mongodb');
    await run({
      command: mongodCommand(folder, port),
      isReady: () => acceptsConnections(port),
    });
    return connect({ host: LOOPBACK, port }, port);
  },

  container: () => ({
    image: 'mongo:8.3',
    command: ['mongod', '--bind_ip_all', ...FLAGS],
    // The image sets this to 0, with which mongod exits on many kernels from 6.19 on.
    env: { GLIBC_TUNABLES: 'glibc.pthread.rseq=1' },
    ports: [27_017],
    dataPath: '/data/db',
    connect: (addressOf) => connect(addressOf(27_017), 27_017),
  }),
};
