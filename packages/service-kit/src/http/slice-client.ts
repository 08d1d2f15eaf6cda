// All HTTP between the slices, apart from the gateway's proxying, goes through this client. It uses node:http for the
// sake of memory. The objects of `fetch` outlive V8's young generation, and undici's `request` adds about 15 MB to an
// idle process, which would take three services over their 120 MB. got and axios cost twice the CPU time of a request.
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { finished } from 'node:stream/promises';
import { SECOND } from '../time.ts';

/** An idle connection is dropped before a replica that is draining would close it. */
export const IDLE_MS = 3 * SECOND;

const keptAlive = new http.Agent({ keepAlive: true, timeout: IDLE_MS });

export interface SliceRequest {
  path: string;
  headers?: Record<string, string>;
  /** A request with a body is a POST of that value as JSON. Any other is a GET. */
  body?: unknown;
  /** The limit covers the whole exchange, a second try included. */
  timeoutMs: number;
}

export interface SliceReply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Sends a request that is safe to send twice, and reads the whole reply. */
export async function requestSlice(url: string, { path, headers, body, timeoutMs }: SliceRequest): Promise<SliceReply> {
  const base = new URL(url);
  const isSecure = base.protocol === 'https:';
  const options = {
    path: base.pathname.replace(/\/$/, '') + path,
    method: body === undefined ? 'GET' : 'POST',
    headers: body === undefined ? headers : { 'content-type': 'application/json', ...headers },
  };
  let request: http.ClientRequest | undefined;
  let timedOut = false;
  const deadline = setTimeout(() => {
    timedOut = true;
    request?.destroy(new Error(`No answer within ${timeoutMs} ms`));
  }, timeoutMs);
  const send = (agent: http.Agent | false): Promise<IncomingMessage> =>
    new Promise((resolve, reject) => {
      request = (isSecure ? https : http).request(base, { ...options, agent }, resolve).on('error', reject);
      request.end(JSON.stringify(body));
    });

  try {
    const reply = await send(isSecure ? https.globalAgent : keptAlive).catch((error: unknown) =>
      // A kept-alive connection may have died with its replica, and so may the others, so the second try opens a new one.
      timedOut ? Promise.reject(error) : send(false),
    );
    const chunks: Buffer[] = [];
    await finished(reply.on('data', (chunk: Buffer) => chunks.push(chunk)));
    return { status: Number(reply.statusCode), headers: reply.headers, body: Buffer.concat(chunks) };
  } finally {
    clearTimeout(deadline);
  }
}

/** As `requestSlice`, but it parses the reply as JSON, and throws unless the status is 200. */
export async function requestJson(url: string, request: SliceRequest): Promise<unknown> {
  const { status, body } = await requestSlice(url, request);
  if (status !== 200) throw new Error(`${request.path} answered ${status}`);
  return JSON.parse(body.toString());
}
