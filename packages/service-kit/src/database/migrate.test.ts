import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { commandEnvironment } from '../../test/command-environment.ts';
import { echoService, startedEvent } from '../../test/echo-service.ts';
import { startTestService } from '../testing/test-service.ts';
import { openDatabase } from './connect.ts';
import { DataTooNew, migrate } from './migrate.ts';
import { MIGRATION_LOCK } from './migration-lock.ts';

function newDatabase(environment = commandEnvironment()) {
  const db = openDatabase(environment.MONGODB_URL, environment.MONGODB_DATABASE);
  onTestFinished(() => db.dropDatabase().then(() => db.client.close()));
  return db;
}

const doNothing = async () => {};

test('replicas that start together run each migration once, in order', async () => {
  const [db, runs] = [newDatabase(), []];
  const migrations = ['first', 'second'].map((name) => ({ name, up: () => (runs.push(name), sleep(100)) }));
  await Promise.all([1, 2, 3].map(() => migrate(db, migrations, {})));
  expect(runs).toEqual(['first', 'second']);
});

test('a migration that fails runs again, and the lock of a replica that died runs out', async () => {
  const db = newDatabase();
  await expect(migrate(db, [{ name: 'only', up: () => Promise.reject(new Error('Cut off')) }], {})).rejects.toThrow(
    'Cut off',
  );
  const until = new Date(Date.now() + 500);
  await db.collection(MIGRATION_LOCK).insertOne({ _id: 'lock', holder: 'dead', until });
  let ranAt;
  await migrate(db, [{ name: 'only', up: async () => (ranAt = Date.now()) }], {});
  expect(ranAt).toBeGreaterThanOrEqual(until.getTime());
});

test('a migration can emit an event', async () => {
  const { subject, data } = startedEvent();
  const up = (_, { transact }) => transact(({ emit }) => emit('conversation.started', subject, data));
  const service = await startTestService({
    ...echoService,
    migrations: [...echoService.migrations, { name: 'tell', up }],
  });
  onTestFinished(service.stop);
  await expect.poll(() => service.db.collection('heard').countDocuments({ about: subject.id })).toBe(1);
});

test('code that lacks a migration refuses the data, unless the migration allows it', async () => {
  const db = newDatabase();
  const [index, reshape] = [
    { name: 'index', allowsOlderCode: true, up: doNothing },
    { name: 'reshape', up: doNothing },
  ];
  await migrate(db, [index], {});
  await expect(migrate(db, [], {})).resolves.toBeUndefined();
  await migrate(db, [index, reshape], {});
  await expect(migrate(db, [index], {})).rejects.toThrow(DataTooNew);
});

test('a service that is too old for its data says so, and exits', async () => {
  const env = { ...commandEnvironment(), PORT: '0', LOG_LEVEL: 'silent' };
  await migrate(newDatabase(env), [{ name: 'reshape', up: doNothing }], {});
  const main = `
    import { echoService } from '../../test/echo-service.ts';
    import { runService } from '../run-service.ts';
    await runService(echoService);`;
  const options = { cwd: import.meta.dirname, env, encoding: 'utf8', timeout: 25_000 };
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', main], options);
  expect([status, stderr]).toEqual([78, expect.stringContaining('A newer release has migrated this data ("reshape")')]);
});
