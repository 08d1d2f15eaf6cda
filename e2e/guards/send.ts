import { callUrl, splitCallName } from '@filmhold/contracts/common/call-address';
import { type Client, newClientAddress } from '../support/client.ts';
import { stack } from '../support/stack.ts';

export interface Input {
  params?: Record<string, string>;
  query?: object;
  /** An object is sent as JSON. A form or bytes go as they are. */
  body?: unknown;
  headers?: Record<string, string>;
}

export const cookieOf = (client?: Client) => [...(client?.cookies ?? [])].map((pair) => pair.join('=')).join('; ');

/** Unlike `Client.call`, it takes any input, gives any reply, and leaves the client's cookies as they are. */
export async function send(as: Client | undefined, name: string, { params, query, body, headers }: Input = {}) {
  const isForm = body instanceof FormData;
  const response = await fetch(stack().url + callUrl(name, params, query), {
    method: splitCallName(name).method,
    body: isForm || body instanceof Uint8Array ? (body as BodyInit) : JSON.stringify(body),
    redirect: 'manual',
    headers: {
      cookie: cookieOf(as),
      'x-forwarded-for': newClientAddress(),
      ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
      ...headers,
    },
  });
  const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
  const text = isStream ? await response.body!.cancel().then(() => '') : await response.text();
  return { status: response.status, headers: response.headers, text };
}

export function formWith(field: string, content: BlobPart, fileName: string) {
  const form = new FormData();
  form.set(field, new Blob([content]), fileName);
  return form;
}
