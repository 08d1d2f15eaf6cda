import { setTimeout as sleep } from 'node:timers/promises';
import { isSwitchingOver } from '../backup/restore.ts';
import { openDatabase } from '../database/connect.ts';
import { kitMigrations } from '../database/kit-migrations.ts';
import { DataTooNew, migrate } from '../database/migrate.ts';
import { startConsumer } from '../events/consumer.ts';
import { addEventMetrics } from '../events/event-metrics.ts';
import { startRelay } from '../events/relay.ts';
import { startLoop } from '../loop.ts';
import type { Running } from '../process.ts';
import { MINUTE, SECOND } from '../time.ts';
import { type Assembled, RELAY } from './assemble.ts';
import { createApp } from './create-app.ts';
import { manifestOf } from './manifest.ts';

async function prepare<Deps>({ service, kit, deps, inbox }: Assembled<Deps>): Promise<void> {
  for (;;) {
    // Building an index may take far longer than a request is allowed to.
    const unhurried = openDatabase(kit.settings.MONGODB_URL, kit.db.databaseName, 10 * MINUTE);
    try {
      await migrate(unhurried, [...kitMigrations, ...service.migrations], deps).finally(() => unhurried.client.close());
      await service.prepare?.(deps);
      // A new release may handle what the one before had to park.
      await inbox.replayParked();
      return;
    } catch (error) {
      if (error instanceof DataTooNew) throw error;
      kit.log.warn({ err: error }, 'not ready yet');
      await sleep(SECOND);
    }
  }
}

async function startBackgroundWork<Deps>({ service, kit, deps, inbox, loops }: Assembled<Deps>): Promise<void> {
  const { db, settings, log } = kit;
  // In the middle of a restore, a timer would act on half the data, and an event reach a service that has yet to switch.
  const mustWait = (): Promise<boolean> => isSwitchingOver(db);
  loops.set(
    RELAY,
    await startRelay(db, settings, log, { events: service.contract.events, audiences: service.live }, mustWait),
  );
  for (const [name, { everyMs, run }] of Object.entries(service.timers ?? {})) {
    loops.set(
      name,
      startLoop(log, name, everyMs, async () => (await mustWait()) || run(deps)),
    );
  }
  const consumer = await startConsumer(service.contract, inbox, settings, log);
  addEventMetrics(kit.metrics, db, consumer);
  service.addMetrics?.(deps);
  kit.onStop(() => Promise.all([consumer, ...loops.values()].map(({ stop }) => stop())));
}

/** Listens at once, so that /healthz answers while the database is still on its way. */
export async function startService<Deps>(assembled: Assembled<Deps>): Promise<Running & { prepared: Promise<void> }> {
  let isPrepared = false;
  const isReady = async (): Promise<boolean> => isPrepared && Boolean(await assembled.kit.db.command({ ping: 1 }));
  const app = createApp(assembled, () => isPrepared);
  const running = await assembled.serve(app, { isReady, manifest: manifestOf(assembled.service) });

  const prepared = prepare(assembled).then(async () => {
    await startBackgroundWork(assembled);
    isPrepared = true;
  });
  return { ...running, prepared };
}
