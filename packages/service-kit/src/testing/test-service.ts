import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { LiveUpdate } from '@filmhold/contracts/common/live';
import { serviceNames } from '@filmhold/contracts/common/services';
import { type Event, type EventData, events, type EventType } from '@filmhold/contracts/events';
import type { Db } from 'mongodb';
import { newId } from '../database/connect.ts';
import { INBOX } from '../events/inbox.ts';
import { outboxOf } from '../events/outbox.ts';
import { credentialSetting, urlSetting } from '../peers.ts';
import type { Service } from '../service.ts';
import { assemble, type Assembled } from '../service/assemble.ts';
import { runCommand } from '../service/run-command.ts';
import { startService } from '../service/start-service.ts';
import type { Environment } from '../settings.ts';
import { DAY } from '../time.ts';
import { eventually } from './eventually.ts';
import { signingKeys, TEST_CREDENTIAL } from './keys.ts';
import { type PeerAnswers, startStandInPeers } from './stand-in-peers.ts';
import { openTestBroker, type TestBroker } from './test-broker.ts';
import { type TestClient, testClient } from './test-client.ts';

export const TEST_PUBLIC_URL = 'https://filmhold.example.org';

export interface TestService<Deps> extends TestClient {
  url: string;
  db: Db;
  deps: Deps;
  broker: TestBroker;
  /** What the other services answer. A test may change it. */
  peers: PeerAnswers;
  /** Publishes an event through the broker, and waits until the service has handled it. */
  deliver: <Type extends EventType>(type: Type, data: EventData<Type>, envelope?: Partial<Event>) => Promise<void>;
  /** The data of the service's events of one type, oldest first, checked against the contracts. */
  emitted: <Type extends EventType>(type: Type) => Promise<EventData<Type>[]>;
  /** What a user's open pages have been told so far, oldest first. It waits for the outbox to be sent. */
  liveChanges: (userId: string) => Promise<LiveUpdate['change'][]>;
  /** Moves the service's clock on, or to a time. */
  travel: (msOrTime: number | Date) => void;
  /** Waits for any timer that the service has woken, and then runs each timer once. */
  runTimers: () => Promise<void>;
  /** Runs one of the service's migrations again, on data that the test has put in an older shape. */
  rerunMigration: (name: string) => Promise<void>;
  command: (...args: string[]) => Promise<string>;
  /** A second replica on the same database, queue and clock. It stops with the first. */
  startReplica: (settings?: Environment) => Promise<TestClient & { deps: Deps }>;
  stop: () => Promise<void>;
}

interface Options {
  settings?: Environment;
  peers?: PeerAnswers;
  /** Takes over the emptied database of an earlier test, which saves making its collections and indexes again. */
  reuseDatabase?: boolean;
  /** Lets the timers run at their intervals. Such a run can land anywhere in a test, so few tests should ask for it. */
  ticking?: boolean;
}

/** The name of an emptied database, by the name of the service that it was made for. */
const spareDatabases = new Map<string, string>();

function takeSpareDatabase(service: string): string | undefined {
  const name = spareDatabases.get(service);
  spareDatabases.delete(service);
  return name;
}

async function leaveAsSpare(service: string, db: Db): Promise<void> {
  for (const collection of await db.collections()) {
    // A collection with no index of its own may be one that a new database lacks until the first write.
    await ((await collection.indexes()).length > 1 ? collection.deleteMany() : collection.drop());
  }
  if (spareDatabases.has(service)) await db.dropDatabase();
  else spareDatabases.set(service, db.databaseName);
}

function testEnvironment(peersUrl: string, database?: string): Environment {
  const namespace = `test_${newId()}`;
  const environment: Environment = {
    ...process.env,
    PORT: '0',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    PUBLIC_URL: TEST_PUBLIC_URL,
    MONGODB_DATABASE: database ?? namespace,
    AMQP_PREFIX: namespace,
    JWT_PUBLIC_KEYS: signingKeys.publicPem,
  };
  for (const peer of serviceNames) {
    environment[urlSetting(peer)] = `${peersUrl}/${peer}`;
    environment[credentialSetting(peer)] = TEST_CREDENTIAL;
  }
  return environment;
}

/** The timers still run at the start and when the service wakes them. */
function withoutTicks<Deps>(service: Service<Deps>): Service<Deps> {
  const timers = Object.entries(service.timers ?? {}).map(([name, { run }]) => [name, { everyMs: DAY, run }] as const);
  return { ...service, timers: Object.fromEntries(timers) };
}

/** Runs a service on the real MongoDB and RabbitMQ, in a database and queues of its own. */
export async function startTestService<Deps>(
  service: Service<Deps>,
  { settings = {}, peers = {}, reuseDatabase = false, ticking = false }: Options = {},
): Promise<TestService<Deps>> {
  const standIns = await startStandInPeers(peers);
  const { name: serviceName } = service.contract;
  const database = reuseDatabase ? takeSpareDatabase(serviceName) : undefined;
  const environment = { ...testEnvironment(standIns.url, database), ...settings };
  let offsetMs = 0;
  const now = (): Date => new Date(Date.now() + offsetMs);

  const handling = new Map<Promise<void>, string>();
  function assembleReplica(changed?: Environment): Assembled<Deps> {
    const replica = assemble(ticking ? service : withoutTicks(service), { ...environment, ...changed }, now);
    function handle(json: string): Promise<void> {
      const work = replica.inbox.handle(json).finally(() => handling.delete(work));
      handling.set(work, json);
      return work;
    }
    return { ...replica, inbox: { ...replica.inbox, handle } };
  }

  const assembled = assembleReplica();
  const { kit, deps, loops } = assembled;
  async function timersAreIdle(): Promise<void> {
    for (const name of Object.keys(service.timers ?? {})) await loops.get(name)?.idle();
  }

  const [broker, running] = await Promise.all([
    openTestBroker({ ...kit.settings, AMQP_URL: process.env.AMQP_URL ?? '' }),
    startService(assembled),
  ]);
  await running.prepared;
  await timersAreIdle();
  const replicas = [running];

  return {
    ...testClient(running.url),
    url: running.url,
    db: kit.db,
    deps,
    broker,
    peers,
    async deliver(type, data, envelope) {
      const subject = { id: newId(), revision: 1 };
      const event = { id: randomUUID(), occurredAt: now().toISOString(), subject, ...envelope, type, data };
      await broker.publish(type, JSON.stringify(event));
      const handled = kit.db.collection<{ _id: string }>(INBOX);
      await eventually(async () => assert.ok(await handled.findOne({ _id: event.id }), `${type} was not handled`));
      // The inbox has it from the commit, and the handler's `afterCommit` hooks come later.
      for (const [work, json] of handling) if (json.includes(event.id)) await work;
    },
    async emitted(type) {
      const rows = await outboxOf(kit.db).find({ 'event.type': type }).sort({ _id: 1 }).toArray();
      const relayed = (await broker.relayed()).filter((event) => event.type === type);
      const distinct = new Map([...relayed, ...rows.map(({ event }) => event)].map((event) => [event.id, event.data]));
      return [...distinct.values()].map((data) => events[type].data.strict().parse(data) as EventData<typeof type>);
    },
    async liveChanges(userId) {
      await eventually(async () => assert.equal(await outboxOf(kit.db).countDocuments({ sentAt: null }), 0));
      const distinct = new Map((await broker.relayedLive()).map(({ id, live = [] }) => [id, live]));
      return [...distinct.values()].flat().flatMap(({ userIds, change }) => (userIds.includes(userId) ? change : []));
    },
    travel(msOrTime) {
      offsetMs = typeof msOrTime === 'number' ? offsetMs + msOrTime : msOrTime.getTime() - Date.now();
    },
    async runTimers() {
      await timersAreIdle();
      for (const { run } of Object.values(service.timers ?? {})) await run(deps);
    },
    async rerunMigration(name) {
      const migration = service.migrations.find((each) => each.name === name);
      assert.ok(migration, `There is no migration ${name}`);
      await migration.up(kit.db, deps);
    },
    command: (...args) => runCommand(assembled, args),
    async startReplica(changed) {
      const other = assembleReplica(changed);
      const replica = await startService(other);
      replicas.push(replica);
      await replica.prepared;
      return { ...testClient(replica.url), deps: other.deps };
    },
    async stop() {
      await Promise.all(replicas.map((replica) => replica.stop()));
      await kit.db.client.connect();
      const cleared = reuseDatabase ? leaveAsSpare(serviceName, kit.db) : kit.db.dropDatabase();
      await Promise.all([cleared, broker.close(), standIns.stop()]);
      await kit.db.client.close();
    },
  };
}
