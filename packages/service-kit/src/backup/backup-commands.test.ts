import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Binary, Decimal128, Double, Long, ObjectId } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { commandEnvironment } from '../../test/command-environment.ts';
import { echoService } from '../../test/echo-service.ts';
import { kitMigrations } from '../database/kit-migrations.ts';
import { migrate, type Migration } from '../database/migrate.ts';
import type { Service } from '../service.ts';
import { assemble } from '../service/assemble.ts';
import { runCommand } from '../service/run-command.ts';
import { before, DAY } from '../time.ts';
import { EXACT, stagedNames } from './collections.ts';

async function newSite(migrations: Migration[] = []) {
  const unused = { settings: {}, routes: {}, internalRoutes: {}, events: {}, createDeps: () => null };
  const service: Service<null> = { ...unused, contract: echoService.contract, migrations };
  const environment = commandEnvironment();
  const assembled = assemble(service, environment, () => new Date());
  const { db } = assembled.kit;
  onTestFinished(() => db.dropDatabase().then(() => db.client.close()));
  await migrate(db, [...kitMigrations, ...migrations], {});

  async function run(args: string[], input: Buffer = Buffer.alloc(0)) {
    const stdout = new PassThrough();
    const written = buffer(stdout);
    const said = await runCommand(assembled, args, { stdin: Readable.from([input]), stdout });
    stdout.end();
    return { said, part: await written };
  }
  async function backUp(meanwhile?: () => Promise<unknown>) {
    const time = (await run(['backup-begin'])).said;
    await meanwhile?.();
    return { time, part: (await run(['backup', time])).part };
  }
  async function restore({ time, part }: { time: string; part: Buffer }) {
    for (const step of ['restore', 'restore-switch', 'restore-finish']) await run([step, time], part);
  }
  return { db, run, backUp, restore, reels: db.collection('reels') };
}

test('any collection comes back as it was at the time, with its types and indexes', async () => {
  const [source, target] = await Promise.all([newSite(), newSite()]);
  const odd = { long: Long.fromString('9007199254740993'), whole: new Double(2), fee: new Decimal128('3500.50') };
  const many = Array.from({ length: 300 }, (_, take) => ({ take, bytes: new Binary(Buffer.alloc(10_000, take)) }));
  await source.reels.insertMany([odd, ...many]);
  await source.reels.createIndex({ take: 1 }, { unique: true, partialFilterExpression: { take: { $gt: 0 } } });
  const then = await source.reels.find({}, EXACT).sort('_id').toArray();

  await target.restore(
    await source.backUp(async () => {
      await source.reels.deleteMany({ take: { $gt: 100 } });
      await source.db.collection('later').insertOne({});
    }),
  );
  expect(JSON.stringify(await target.reels.find({}, EXACT).sort('_id').toArray())).toBe(JSON.stringify(then));
  expect(await target.reels.findOne({ take: null }, EXACT)).toStrictEqual(then[0]);
  expect(await target.reels.indexes()).toEqual(await source.reels.indexes());
  expect(await target.db.collection('later').countDocuments()).toBe(0);
  expect(await stagedNames(target.db)).toEqual([]);
});

test("a backup from an earlier release gets this one's migrations", async () => {
  const added: Migration = {
    name: 'label',
    up: (db) => db.collection('reels').updateMany({}, { $set: { label: '' } }),
  };
  const [source, target] = await Promise.all([newSite(), newSite([added])]);
  await source.reels.insertOne({});
  await target.restore(await source.backUp());
  expect(await target.reels.findOne()).toMatchObject({ label: '' });
});

test('a backup from a later release is refused before it replaces anything', async () => {
  const [source, target] = await Promise.all([newSite([{ name: 'reshape', up: async () => {} }]), newSite()]);
  await source.reels.insertOne({});
  await expect(target.restore(await source.backUp())).rejects.toThrow('A newer release');
  expect([await target.reels.countDocuments(), await stagedNames(target.db)]).toEqual([0, []]);
});

test('events wait for the last step, and those of an old backup are neither expired nor handled twice', async () => {
  const [source, target] = await Promise.all([newSite(), newSite()]);
  await source.db.collection('outbox').insertOne({ _id: new ObjectId(), sentAt: before(new Date(), 2 * DAY) });
  await source.db.collection('inbox').insertOne({ handledAt: before(new Date(), 29 * DAY) });
  const { time, part } = await source.backUp();
  const began = new Date();
  await target.run(['restore', time], part);
  // Each step twice, as after a restore that was cut short.
  for (const step of ['restore-switch', 'restore-switch']) await target.run([step, time]);
  expect((await target.run(['restore-check', time])).said).toBe('switched');
  expect(await target.db.collection('outbox').countDocuments()).toBe(0);
  for (const step of ['restore-finish', 'restore-finish']) await target.run([step, time]);
  expect(await target.db.collection('outbox').find().toArray()).toMatchObject([{ sentAt: null }]);
  expect(await target.db.collection('inbox').countDocuments({ handledAt: { $gte: began } })).toBe(1);
});

test('a part that is cut off leaves nothing, and data that came meanwhile stops the switch', async () => {
  const [source, target] = await Promise.all([newSite(), newSite()]);
  await source.reels.insertOne({ title: 'old' });
  const { time, part } = await source.backUp();
  await expect(target.run(['restore', time], part.subarray(0, -1))).rejects.toThrow('cut off');
  expect(await stagedNames(target.db)).toEqual([]);
  await expect(target.run(['restore-switch', time])).rejects.toThrow('has not been loaded');

  await target.run(['restore', time], part);
  await target.reels.insertOne({ title: 'new' });
  await expect(target.run(['restore-switch', time])).rejects.toThrow('The site has data (reels)');
  expect(await target.reels.distinct('title')).toEqual(['new']);
});
