import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BodyInput, CallName, Params, QueryInput, Reply } from '@filmhold/contracts/calls';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { SECOND } from '@filmhold/service-kit/time';
import { Problem } from '../../../../bootstrap/problem.js';
import { type Fault, partsDownIn } from '../run/plan.ts';
import type { Run } from '../run/run.ts';
import type { Visitor } from '../run/world.ts';

export interface Request {
  as: Visitor;
  method: string;
  path: string;
  body?: object;
  /** A retry gets this answer when an earlier try has deleted the thing. The audit checks that it is gone. */
  goneStatus?: number;
  onSuccess?: (body: Buffer, headers: Headers) => void;
}

export interface Action extends Request {
  kind: string;
  /** The action may be refused while one of these parts, or the gateway, is down. */
  needs: readonly string[];
  /** Only a write has this. */
  mark?: string;
}

/** These limits apply to an action that is tried during an outage. */
export interface Watch {
  outage: Fault;
  isOver: AbortSignal;
  onRefused: () => void;
}

const RETRY_AFTER_MS = 200;
const GIVE_UP_AFTER_MS = 120 * SECOND;
const DANISH_503 = /svarer ikke/;

export function call<Name extends CallName>(
  as: Visitor,
  name: Name,
  { params, query, body }: { params?: Params<Name>; query?: QueryInput<Name>; body?: BodyInput<Name> | FormData },
  onReply?: (reply: Reply<Name>, headers: Headers) => void,
): Request {
  const onSuccess: Request['onSuccess'] = onReply && ((reply, headers) => onReply(JSON.parse(String(reply)), headers));
  const path = callUrl(name, params, query ?? {});
  return { as, method: splitCallName(name).method, path, body: body as object | undefined, onSuccess };
}

export function isAffected({ needs }: Pick<Action, 'needs'>, fault: Fault): boolean {
  return partsDownIn(fault).some((part) => part === 'gateway' || needs.includes(part));
}

async function sendOnce(
  { stack }: Run,
  { as, method, path, body }: Request,
  key: string,
): Promise<{ status: number; body: Buffer; headers: Headers }> {
  const isJson = body !== undefined && !(body instanceof FormData);
  try {
    const reply = await fetch(stack.urlOf('gateway') + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(GIVE_UP_AFTER_MS),
      headers: {
        'idempotency-key': key,
        'x-forwarded-for': as.clientAddress,
        cookie: as.cookie ?? '',
        ...(isJson && { 'content-type': 'application/json' }),
      },
    });
    return { status: reply.status, headers: reply.headers, body: Buffer.from(await reply.arrayBuffer()) };
  } catch {
    return { status: 0, headers: new Headers(), body: Buffer.of() };
  }
}

/** After a 503 or no reply, this tries again under the same `Idempotency-Key`, as a patient person would. */
export async function send(run: Run, action: Action, watch?: Watch): Promise<void> {
  const { kind, mark, method, path } = action;
  const [key, giveUpAt] = [randomUUID(), Date.now() + GIVE_UP_AFTER_MS];
  for (let attempts = 1; Date.now() < giveUpAt; attempts++) {
    const began = performance.now();
    const { status, body, headers } = await sendOnce(run, action, key);
    const during = watch?.isOver.aborted ? undefined : watch?.outage;
    const ms = performance.now() - began;
    run.attempts.push({ kind, status, ms, during, isAffected: Boolean(during && isAffected(action, during)) });

    const anEarlierTryDeletedIt = status === action.goneStatus && attempts > 1;
    if (status === 200 || anEarlierTryDeletedIt) {
      action.onSuccess?.(body, headers);
      if (mark) run.writes.push({ kind, mark, attempts });
      return;
    }
    if (status !== 0 && !(status === 503 && DANISH_503.test(String(body)))) {
      throw new Problem(`${kind}: ${method} ${path} answered ${status} ${String(body).slice(0, 200)}`);
    }
    watch?.onRefused();
    await sleep(RETRY_AFTER_MS);
  }
  throw new Problem(`${kind}: ${method} ${path} has not succeeded in ${GIVE_UP_AFTER_MS / SECOND} s.`);
}
