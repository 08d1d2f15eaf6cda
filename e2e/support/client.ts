import { randomInt } from 'node:crypto';
import type { BodyInput, CallName, Params, QueryInput, Reply } from '@filmhold/contracts/calls';
import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import type { Page } from '@playwright/test';
import { stack } from './stack.ts';

/** An address in the range for benchmarks, so that each client has rate limits of its own. */
export const newClientAddress = () => `198.18.${randomInt(256)}.${randomInt(1, 255)}`;

interface Input<Name extends CallName> {
  params?: Params<Name>;
  query?: Partial<QueryInput<Name>> & object;
  body?: Partial<BodyInput<Name>> | FormData;
}

/** One person's cookies, for calls to the API. */
export class Client {
  readonly cookies = new Map<string, string>();
  readonly #address = newClientAddress();

  /** Throws unless the call succeeds. */
  async call<Name extends CallName>(name: Name, { params, query, body }: Input<Name> = {}): Promise<Reply<Name>> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(new URL(callUrl(name, params, query), stack().url), {
      method: splitCallName(name).method,
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      headers: {
        'x-forwarded-for': this.#address,
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...(isJson && { 'content-type': 'application/json' }),
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, cookieName, value] = /^([^=]+)=([^;]*)/.exec(cookie)!;
      if (value) this.cookies.set(cookieName!, value);
      else this.cookies.delete(cookieName!);
    }
    if (!response.ok) throw new Error(`${name} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
}

/** Gives the page's browser the client's session. */
export function signIn(page: Page, { cookies }: Client) {
  const { url } = stack();
  return page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url, httpOnly: true })));
}
