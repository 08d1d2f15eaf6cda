import { randomInt, randomUUID } from 'node:crypto';
import type { BodyInput, CallName, Params, QueryInput, Reply } from '@filmhold/contracts/calls';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { uploadCalls } from '@filmhold/contracts/upload/calls';
import pRetry from 'p-retry';
import { Problem } from '../../../bootstrap/problem.js';

interface Input<Name extends CallName> {
  params?: Params<Name>;
  query?: QueryInput<Name>;
  body?: BodyInput<Name> | FormData;
}

export class Refusal extends Problem {
  readonly status: number;

  constructor(call: string, status: number, reply: string) {
    super(`The demo stopped: ${call} answered ${status} ${reply}`);
    this.status = status;
  }
}

/** A visitor stands for one person's browser: it uses the public API, and keeps their cookies. */
export class Visitor {
  readonly #site: string;
  readonly #retries: number;
  readonly #cookies = new Map<string, string>();
  /** With this address, the visitor counts as a client of its own on a site that trusts a proxy. */
  readonly #address = `198.18.${randomInt(256)}.${randomInt(256)}`;

  constructor(site: string, retries = 0) {
    this.#site = site;
    this.#retries = retries;
  }

  get cookie(): string {
    return [...this.#cookies.values()].join('; ');
  }

  /** Retries after a 503. Every try has the same idempotency key, since the first may have committed. */
  call<Name extends CallName>(name: Name, input: Input<Name> = {}): Promise<Reply<Name>> {
    const key = randomUUID();
    return pRetry(() => this.#send(name, input, key), {
      retries: this.#retries,
      shouldRetry: ({ error }) => error instanceof Refusal && error.status === 503,
      maxTimeout: 5000,
      randomize: true,
    });
  }

  async #send<Name extends CallName>(
    name: Name,
    { params, query, body }: Input<Name>,
    key: string,
  ): Promise<Reply<Name>> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(new URL(callUrl(name, params, query ?? {}), this.#site), {
      method: splitCallName(name).method,
      headers: {
        cookie: this.cookie,
        'idempotency-key': key,
        'x-forwarded-for': this.#address,
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
    for (const header of response.headers.getSetCookie()) {
      const [pair = ''] = header.split(';');
      this.#cookies.set(pair.slice(0, pair.indexOf('=')), pair);
    }
    if (!response.ok) throw new Refusal(name, response.status, await response.text());
    return response.json();
  }

  async upload(name: 'POST /api/uploadadimage' | 'POST /api/uploadresume', file: File): Promise<string> {
    const body = new FormData();
    body.set(uploadCalls[name].upload, file);
    return (await this.call(name, { body })).secure_url;
  }
}
