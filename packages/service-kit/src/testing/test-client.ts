import assert from 'node:assert/strict';
import { type CallName, calls, type Reply } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/common/call';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { type Failure, failure } from '@filmhold/contracts/common/failure';
import type { Identity } from '@filmhold/contracts/common/identity';
import { internalAddress } from '@filmhold/contracts/common/internal-call';
import {
  type InternalCallName,
  internalCalls,
  type InternalReply,
  type InternalRequest,
} from '@filmhold/contracts/internal-calls';
import { jwtFor, TEST_CREDENTIAL } from './keys.ts';

export interface TestRequest {
  as?: Identity;
  params?: Record<string, string>;
  query?: object;
  /** An object is sent as JSON. A string or a form goes as it is. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Calls a service over HTTP, and checks each reply against the contracts. */
export interface TestClient {
  send: (name: CallName, request?: TestRequest) => Promise<Response>;
  ok: <Name extends CallName>(name: Name, request?: TestRequest) => Promise<Reply<Name>>;
  refused: (name: CallName, request?: TestRequest) => Promise<Failure & { status: number; headers: Headers }>;
  ask: <Name extends InternalCallName>(name: Name, asked: InternalRequest<Name>) => Promise<InternalReply<Name>>;
}

export function testClient(url: string): TestClient {
  async function send(name: CallName, { as, params, query, body, headers }: TestRequest = {}): Promise<Response> {
    const asItIs = body === undefined || body instanceof FormData || typeof body === 'string';
    return fetch(url + callUrl(name, params, query), {
      method: splitCallName(name).method,
      body: asItIs ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && !(body instanceof FormData) && { 'content-type': 'application/json' }),
        ...(as && { authorization: `Bearer ${await jwtFor(as)}` }),
        ...headers,
      },
    });
  }

  return {
    send,
    async ok(name, request) {
      const response = await send(name, request);
      const text = await response.text();
      assert.equal(response.status, 200, `${name} answered ${response.status} ${text}`);
      const reply: unknown = JSON.parse(text);
      // Parsing strips unknown fields, so this also fails on a field that the contract does not name.
      assert.deepEqual(reply, (calls[name] as Call).reply?.parse(reply));
      return reply as Reply<typeof name>;
    },
    async refused(name, request) {
      const response = await send(name, request);
      assert.ok(!response.ok, `${name} succeeded`);
      return { ...failure.parse(await response.json()), status: response.status, headers: response.headers };
    },
    async ask(name, asked) {
      const response = await fetch(url + internalAddress(name).path, {
        method: 'POST',
        body: JSON.stringify(asked),
        headers: { 'content-type': 'application/json', authorization: `Bearer ${TEST_CREDENTIAL}` },
      });
      return internalCalls[name].reply.parse(await response.json()) as InternalReply<typeof name>;
    },
  };
}
