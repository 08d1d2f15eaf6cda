import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '@filmhold/service-kit/time';
import { MongoClient } from 'mongodb';
import { Problem } from '../../../../bootstrap/problem.js';
import { acceptsConnections, LOOPBACK } from '../../../stack/launcher/ports.ts';
import { mongodb, mongodCommand, REPLICA_SET } from '../../../stack/servers/mongodb.ts';
import type { Server } from '../../../stack/servers/server.ts';

export const MEMBERS = ['mongodb-1', 'mongodb-2', 'mongodb-3'];
const WHOLE_WITHIN_MS = 2 * MINUTE;

/** Waits until the other two members follow a primary, and gives its name. */
export async function primaryOf(client: MongoClient): Promise<string> {
  for (const deadline = Date.now() + WHOLE_WITHIN_MS; Date.now() < deadline; await sleep(200)) {
    const [status] = await Promise.allSettled([client.db('admin').command({ replSetGetStatus: 1 })]);
    const members: { stateStr: string }[] = status.status === 'fulfilled' ? status.value.members : [];
    const states = members.map(({ stateStr }) => stateStr);
    const primary = MEMBERS[states.indexOf('PRIMARY')];
    if (primary && states.filter((state) => state === 'SECONDARY').length === 2) return primary;
  }
  throw new Problem("MongoDB's three members do not agree on a primary.");
}

/** Starts MongoDB as a public site has it: three members, with the default election timeout of 10 seconds. */
export const replicaSet: Server = {
  ...mongodb,

  async startFromConda({ launcher, folder, run }) {
    const hosts = [];
    for (const name of MEMBERS) {
      const port = await launcher.portFor(name);
      await mkdir(join(folder, name));
      await run({ name, command: mongodCommand(join(folder, name), port), isReady: () => acceptsConnections(port) });
      hosts.push(`${LOOPBACK}:${port}`);
    }
    await using first = await MongoClient.connect(`mongodb://${hosts[0]}/?directConnection=true`);
    const members = hosts.map((host, _id) => ({ _id, host }));
    await first.db('admin').command({ replSetInitiate: { _id: REPLICA_SET, members } });
    await primaryOf(first);
    return { MONGODB_URL: `mongodb://${hosts.join()}/?replicaSet=${REPLICA_SET}` };
  },

  container() {
    throw new Problem('The fault run signals its servers, so they cannot be in containers. Install micromamba.');
  },
};
