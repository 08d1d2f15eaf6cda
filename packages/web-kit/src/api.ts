import type { BodyInput, CallName, Params, QueryInput, Reply } from '@filmhold/contracts/calls';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { readAnswer } from './api-error.ts';
import { attemptsInMemory, noteSuccess } from './recent-writes.ts';
import { type AttemptStore, sendWrite } from './send-write.ts';
import { waitOutOverload } from './wait-out-overload.ts';

const TIMEOUT_MS = 30_000;
/** Browsers let requests outlive their tab for 64 kB at a time. */
const KEEPALIVE_BYTES = 60_000;

interface Options {
  signal?: AbortSignal;
  /** A draft's store, with which a write is still known as a repeat after a reload. */
  attempts?: AttemptStore;
}

type CallInput<Name extends CallName> = Options & { query?: QueryInput<Name> } & ([keyof Params<Name>] extends [never]
    ? { params?: undefined }
    : { params: Params<Name> }) &
  (undefined extends BodyInput<Name> ? { body?: BodyInput<Name> } : { body: BodyInput<Name> });

export type CallArguments<Name extends CallName> =
  object extends CallInput<Name> ? [CallInput<Name>?] : [CallInput<Name>];

interface AnyInput extends Options {
  params?: Record<string, string>;
  query?: object;
  body?: unknown;
}

/** Makes one of the contracts' calls, and rejects with a `Refusal` or a request error. A write is safe to repeat. */
export async function call<Name extends CallName>(name: Name, ...[input]: CallArguments<Name>): Promise<Reply<Name>> {
  const { params, query, body, signal, attempts } = (input ?? {}) as AnyInput;
  const { method } = splitCallName(name);
  const url = callUrl(name, params, query);
  const json = body === undefined ? '' : JSON.stringify(body);

  async function sendOnce(key?: string): Promise<Reply<Name>> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, {
      method,
      body: json || undefined,
      keepalive: method !== 'GET' && new Blob([json]).size < KEEPALIVE_BYTES,
      headers: { ...(json && { 'Content-Type': 'application/json' }), ...(key && { 'Idempotency-Key': key }) },
      // Safari before 17.4 lacks AbortSignal.any.
      signal: signal ? (AbortSignal.any?.([signal, timeout]) ?? signal) : timeout,
    });
    return readAnswer<Reply<Name>>(response.status, await response.text());
  }

  const send = (key?: string): Promise<Reply<Name>> => waitOutOverload(() => sendOnce(key));
  if (method === 'GET') return send();
  const write = { name, url, json };
  const reply = await sendWrite(attempts ?? attemptsInMemory(write), json, send);
  noteSuccess(write);
  return reply;
}
