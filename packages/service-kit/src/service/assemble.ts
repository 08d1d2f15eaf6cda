import { servicesBehind } from '@filmhold/contracts/common/internal-call';
import type { EventData } from '@filmhold/contracts/events';
import { openDatabase } from '../database/connect.ts';
import { createTransact } from '../database/transact.ts';
import { erasePerson } from '../erasure/erase-person.ts';
import { type BoundHandlers, createInbox, type Inbox } from '../events/inbox.ts';
import { createLimits } from '../http/limits.ts';
import type { Loop } from '../loop.ts';
import { createAsk, credentialSetting, peerSettings } from '../peers.ts';
import { createProcess, type Process } from '../process.ts';
import { type Kit, type Service, serviceSettings } from '../service.ts';
import { credential, type Environment, readSettings } from '../settings.ts';
import type { Clock } from '../time.ts';

export const RELAY = 'relay';

export interface Assembled<Deps> {
  service: Service<Deps>;
  kit: Kit;
  deps: Deps;
  inbox: Inbox;
  credential: string;
  /** The background work that has been started, by name. */
  loops: Map<string, Loop>;
  serve: Process['serve'];
}

/** Reads a service's settings and builds its parts, without starting any of them. */
export function assemble<Deps>(service: Service<Deps>, environment: Environment, now: Clock): Assembled<Deps> {
  const { name, asks, consumes } = service.contract;
  const ownCredential = credentialSetting(name);
  const ownSettings = { ...service.settings, ...peerSettings(servicesBehind(asks)), [ownCredential]: credential };
  const settings = readSettings({ ...ownSettings, ...serviceSettings }, environment);
  const { log, metrics, onStop, serve } = createProcess(name, settings);

  const db = openDatabase(settings.MONGODB_URL, settings.MONGODB_DATABASE ?? `filmhold_${name}`);
  onStop(() => db.client.close());
  const loops = new Map<string, Loop>();
  const wake = (loop: string): void => loops.get(loop)?.wake();
  const transact = createTransact(db, now, () => wake(RELAY));

  const kit = {
    settings,
    log,
    metrics,
    db,
    now,
    transact,
    wake,
    onStop,
    limits: createLimits(db),
    ask: createAsk(settings, asks),
  };
  const deps = service.createDeps(kit);
  const handlers: BoundHandlers = {};
  for (const [type, handler] of Object.entries(service.events)) {
    handlers[type] = (event, transaction) => {
      const handle = (): Promise<void> => handler(deps, event, transaction);
      if (type !== 'user.deleted') return handle();
      return erasePerson(db, transaction.session, event.data as EventData<'user.deleted'>, handle);
    };
  }
  const inbox = createInbox(db, transact, consumes, handlers);
  return { service, kit, deps, inbox, loops, serve, credential: String(environment[ownCredential]) };
}
