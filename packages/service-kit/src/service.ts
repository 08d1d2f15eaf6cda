import type { CallName } from '@filmhold/contracts/calls';
import type { Event, EventType } from '@filmhold/contracts/events';
import type { InternalCallName, InternalReply, InternalRequest } from '@filmhold/contracts/internal-calls';
import type { Db } from 'mongodb';
import type { Registry } from 'prom-client';
import * as z from 'zod';
import type { BackupPlan } from './backup/plan.ts';
import type { FullContract } from './contract.ts';
import type { Migration } from './database/migrate.ts';
import type { Transact, Transaction } from './database/transact.ts';
import type { Finding } from './doctor/finding.ts';
import { brokerSettings } from './events/broker.ts';
import type { LiveAudiences } from './events/live-updates.ts';
import type { Limits } from './http/limits.ts';
import { publicKeys } from './keys.ts';
import type { AskPeer } from './peers.ts';
import type { Log } from './process/log.ts';
import type { Routes } from './route.ts';
import { serverUrl } from './server-url.ts';
import { credential, processSettings, type SettingsOf, type SettingsShape } from './settings.ts';
import type { Clock } from './time.ts';

export const serviceSettings = {
  ...processSettings,
  ...brokerSettings,
  MONGODB_URL: serverUrl(z.string().regex(/^mongodb(\+srv)?:\/\//)),
  MONGODB_DATABASE: z.string().optional(),
  JWT_PUBLIC_KEYS: publicKeys,
  /** Lets the scheduled backup read all the service's data. Without it, no request can. */
  BACKUP_CREDENTIAL: credential.optional(),
};

/** What the kit gives a service to build its own dependencies from. */
export interface Kit<Shape extends SettingsShape = Record<never, never>> {
  settings: SettingsOf<typeof serviceSettings & Shape>;
  log: Log;
  metrics: Registry;
  db: Db;
  now: Clock;
  transact: Transact;
  limits: Limits;
  ask: AskPeer;
  /** Runs one of the service's timers now. */
  wake: (timer: string) => void;
  onStop: (hook: () => unknown) => void;
}

/** Runs in a transaction, once for each event. Events come in any order. */
export type EventHandler<Deps, Type extends EventType> = (
  deps: Deps,
  event: Event<Type>,
  transaction: Transaction,
) => Promise<void>;

export type InternalRoute<Deps, Name extends InternalCallName> = (
  deps: Deps,
  asked: InternalRequest<Name>,
) => Promise<InternalReply<Name>>;

/** Every replica runs it, at start and at each interval. So it finds what is due, and claims each item atomically. */
export interface Timer<Deps> {
  everyMs: number;
  run: (deps: Deps) => Promise<unknown>;
}

/** For operators: `node main.js <name> <arguments>`, with the service's settings. Resolves to what it prints. */
export interface Command<Deps> {
  usage: string;
  run: (deps: Deps, args: string[]) => Promise<string>;
}

/** The compiler holds a service to the contracts: each call, internal call and consumed event needs a handler. */
export interface ServiceDefinition<Own extends FullContract, Shape extends SettingsShape, Deps> {
  contract: Own;
  settings: Shape;
  migrations: readonly Migration<NoInfer<Deps>>[];
  createDeps: (kit: Kit<Shape>) => Deps;
  addMetrics?: (deps: NoInfer<Deps>) => void;
  /** Runs after the migrations, and again until it succeeds. The service is not ready before. */
  prepare?: (deps: NoInfer<Deps>) => Promise<void>;
  routes: Routes<NoInfer<Deps>, Extract<keyof Own['calls'], CallName>>;
  internalRoutes: {
    [Name in Extract<keyof Own['internalCalls'], InternalCallName>]: InternalRoute<NoInfer<Deps>, Name>;
  };
  events: { [Type in Extract<keyof Own['consumes'], EventType>]: EventHandler<NoInfer<Deps>, Type> };
  live?: LiveAudiences;
  timers?: Record<string, Timer<NoInfer<Deps>>>;
  commands?: Record<string, Command<NoInfer<Deps>>>;
  /** For `filmhold doctor`, beside the kit's own of MongoDB, RabbitMQ and the services that it asks. */
  checks?: (deps: NoInfer<Deps>) => Promise<Finding>[];
  backup?: BackupPlan<NoInfer<Deps>>;
}

/** A definition whose types have been checked, as the kit runs it. */
export interface Service<Deps> extends Omit<
  ServiceDefinition<FullContract, SettingsShape, Deps>,
  'createDeps' | 'routes' | 'internalRoutes' | 'events'
> {
  createDeps: (kit: Kit) => Deps;
  routes: Record<string, (deps: Deps, incoming: object) => Promise<object | undefined>>;
  internalRoutes: Record<string, (deps: Deps, asked: unknown) => Promise<object>>;
  events: Record<string, EventHandler<Deps, EventType>>;
}

export function defineService<Own extends FullContract, Shape extends SettingsShape, Deps>(
  definition: ServiceDefinition<Own, Shape, Deps>,
): Service<Deps> {
  return definition as unknown as Service<Deps>;
}
