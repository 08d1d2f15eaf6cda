import type { BodyInput, CallName, Params, QueryInput, Reply } from '@filmhold/contracts/calls';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { readAnswer } from './api-error.ts';
import { forgetUnansweredKeys, withIdempotencyKey } from './idempotency-key.ts';
import { waitOutOverload } from './wait-out-overload.ts';

const TIMEOUT_MS = 30_000;

interface Options {
  signal?: AbortSignal;
  /** The request outlives its tab. Browsers allow that for 64 kB at a time. */
  keepalive?: boolean;
  /** A draft's own key. Without one, a POST gets a key that lasts as long as the document. */
  idempotencyKey?: string;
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

/** Makes one of the contracts' calls. Rejects with a `Refusal` or a request error. */
export function call<Name extends CallName>(name: Name, ...[input]: CallArguments<Name>): Promise<Reply<Name>> {
  const { params, query, body, signal, keepalive, idempotencyKey } = (input ?? {}) as AnyInput;
  const { method } = splitCallName(name);
  const url = callUrl(name, params, query);
  const json = body === undefined ? undefined : JSON.stringify(body);

  async function sendOnce(key?: string): Promise<Reply<Name>> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, {
      method,
      body: json,
      keepalive,
      headers: { ...(json && { 'Content-Type': 'application/json' }), ...(key && { 'Idempotency-Key': key }) },
      // Safari before 17.4 lacks AbortSignal.any.
      signal: signal ? (AbortSignal.any?.([signal, timeout]) ?? signal) : timeout,
    });
    const reply = readAnswer<Reply<Name>>(response.status, await response.text());
    if (method !== 'GET') forgetUnansweredKeys(key);
    return reply;
  }

  const send = (key?: string): Promise<Reply<Name>> => waitOutOverload(() => sendOnce(key));
  return method === 'POST' && !idempotencyKey ? withIdempotencyKey(`${url} ${json}`, send) : send(idempotencyKey);
}
