import type { KeyObject } from 'node:crypto';
import { addressKey } from '@filmhold/contracts/common/address-key';
import type { Call } from '@filmhold/contracts/common/call';
import type { Identity } from '@filmhold/contracts/common/identity';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import type { Request, RequestHandler, Response } from 'express';
import type { Db } from 'mongodb';
import type { Transact } from '../database/transact.ts';
import { isErased } from '../erasure/tombstones.ts';
import { unlessErased } from '../erasure/unless-erased.ts';
import { nameRoute } from '../process/observe-requests.ts';
import { notLoggedIn } from '../refusal.ts';
import { MINUTE, SECOND } from '../time.ts';
import type { BUDGETS, ReserveBody } from './bytes-in-flight.ts';
import { createCallQueue } from './call-queue.ts';
import { refusalFor } from './handle-errors.ts';
import { idempotencyFor } from './idempotency.ts';
import { identify, unlessUnchecked } from './identify.ts';
import type { Limit, Limits, Use } from './limits.ts';
import { parseInput, readJson } from './parse-input.ts';
import { sendCompressedJson } from './send.ts';

export interface CallContext {
  db: Db;
  transact: Transact;
  limits: Limits;
  settings: { JWT_PUBLIC_KEYS: readonly KeyObject[] };
  /** The service's own, which encrypts a secret reply's stored copy. */
  credential: string;
  /** Shared by all the service's calls. */
  reserve: Record<keyof typeof BUDGETS, ReserveBody>;
}

type Handler = (incoming: object) => Promise<object | undefined>;
type TakeLimit = Limits['take'];

interface Exchange {
  request: Request;
  response: Response;
  json?: Promise<unknown>;
  take: TakeLimit;
}

const WRITES: Limit = { name: 'writes', max: 300, windowMs: MINUTE, message: 'Det går lidt for hurtigt.' };

/** For each call, so that a rush on one leaves the database's connections to the others. */
const CONCURRENCY = { reads: 16, writes: 8 };

/** A visitor's retry may come from a new client address, so the address in the form names them where there is one. */
function visitorName(body: unknown, clientAddress: string): string {
  return body instanceof Object && 'email' in body ? addressKey(String(body.email)) : clientAddress;
}

function trackUses(take: TakeLimit): { take: TakeLimit; uses: Use[] } {
  const uses: Use[] = [];
  return {
    uses,
    async take(limit, key, points) {
      const use = await take(limit, key, points);
      uses.push(use);
      return use;
    },
  };
}

/** The gateway gives up on a silent service, so a slow call sends `102 Processing` for as long as its database answers. */
function sendKeepAlives({ db }: CallContext, response: Response): Disposable {
  const keepAlive = (): unknown => response.headersSent || response.writeProcessing();
  const timer = setInterval(() => void db.command({ ping: 1 }).then(keepAlive, () => undefined), 2 * SECOND);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

function clientAddressOf(request: Request): string {
  return request.get(gatewayHeaders.clientAddress) ?? request.socket.remoteAddress ?? '';
}

/** Applies a call's contract around its handler: the queue, access, the write limit, schemas and idempotency. */
export function serveCall(context: CallContext, name: string, call: Call, handler: Handler): RequestHandler {
  const writes = !name.startsWith('GET');
  const queue = createCallQueue(CONCURRENCY[writes ? 'writes' : 'reads']);

  /** Someone who has been erased writes as a visitor, whatever their JWT says. */
  async function callerOf(request: Request): Promise<Identity | undefined> {
    const user = await identify(request, call.access, context.settings.JWT_PUBLIC_KEYS);
    if (!user || !writes || !(await isErased(context.db, user.id))) return user;
    if (call.access !== 'anyone') throw notLoggedIn();
    return undefined;
  }

  async function resultOf({ request, response, json, take }: Exchange): Promise<object | undefined> {
    const user = await callerOf(request);
    if (user && writes) await take(WRITES, user.id);
    const clientAddress = clientAddressOf(request);
    using _room = call.upload ? context.reserve.upload(request, user?.id ?? clientAddress) : undefined;
    using _keepAlives = call.upload ? sendKeepAlives(context, response) : undefined;
    const query = call.query && parseInput(call.query, request.query);
    const body = call.body && parseInput(call.body, await json);
    const transact = user ? unlessErased(context, user.id) : context.transact;
    const { firstResult, commit, isRepeat } = idempotencyFor(
      { db: context.db, transact },
      {
        // A PUT or a DELETE can share its path with another write.
        route: request.method === 'POST' ? request.path : `${request.method} ${request.path}`,
        caller: user?.id ?? visitorName(body, clientAddress),
        key: writes && !call.storesNoResult ? request.get('idempotency-key') : undefined,
        secret: call.secret && context.credential,
      },
    );
    const { take: limit, uses } = trackUses(take);
    const incoming = { user, params: request.params, query, body, clientAddress, limit, commit, request, response };
    try {
      return (await firstResult()) ?? (await handler(incoming));
    } catch (error) {
      if (refusalFor(error).status >= 500) throw error;
      // The first of two simultaneous requests can be what made the second one fail.
      const first = await firstResult();
      if (first) return first;
      // So can the caller's erasure, and then the reason given is false.
      if (user && writes && (await isErased(context.db, user.id))) throw notLoggedIn();
      throw unlessUnchecked(request, error);
    } finally {
      // The first request has already counted against the limits.
      if (isRepeat()) for (const use of uses) void use.giveBack();
    }
  }

  /** A body or a file moves at the client's pace, so neither holds a place in the queue. */
  async function resultInTurn(request: Request, response: Response, take: TakeLimit): Promise<object | undefined> {
    if (call.upload) return resultOf({ request, response, take });
    using _room = call.body && context.reserve.json(request, clientAddressOf(request));
    const json = call.body && readJson(request, response);
    // A bad body is refused after the access check.
    await json?.catch(() => undefined);
    // A file's reader is not kept waiting, since the store or another service may be what holds up the queue.
    using keepAlives = call.reply && sendKeepAlives(context, response);
    const hasGone = (): boolean => request.socket.destroyed;
    let result: Promise<object | undefined> | undefined;
    await queue(hasGone, () => {
      keepAlives?.[Symbol.dispose]();
      const fileBegins = new Promise((resolve) => response.once('pipe', resolve));
      result = resultOf({ request, response, json, take });
      return Promise.race([result, fileBegins]);
    });
    return result;
  }

  return async (request, response) => {
    nameRoute(response, name);
    response.setHeader('cache-control', 'no-store');
    const { take, uses } = trackUses(context.limits.take);
    try {
      const result = await resultInTurn(request, response, take);
      if (call.reply) await sendCompressedJson(request, response, { success: true, ...result });
    } catch (error) {
      // An upload that the gateway gave up on was a 503 to its sender. Other calls count even if the client hangs up.
      const isFree = [429, 503].includes(refusalFor(error).status) || (call.upload && request.socket.destroyed);
      if (isFree) for (const use of uses) void use.giveBack();
      throw error;
    } finally {
      for (const use of uses) void use.keep();
    }
  };
}
