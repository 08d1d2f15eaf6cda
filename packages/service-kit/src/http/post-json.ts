import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';

export interface Post {
  headers: Record<string, string>;
  body: unknown;
  /** For the whole exchange. */
  timeoutMs: number;
}

/**
 * For a request that is safe to send twice. It does without `fetch`, whose objects outlive the young generation: the
 * gateway asks for every open stream, and its memory grew by far more than the streams hold.
 */
export async function postJson(url: string, { headers, body, timeoutMs }: Post): Promise<unknown> {
  let request: http.ClientRequest | undefined;
  let timedOut = false;
  const deadline = setTimeout(() => {
    timedOut = true;
    request?.destroy(new Error(`No answer within ${timeoutMs} ms`));
  }, timeoutMs);

  const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
  const send = (): Promise<IncomingMessage> =>
    new Promise((resolve, reject) => {
      request = (url.startsWith('https:') ? https : http).request(url, options, resolve).on('error', reject);
      request.end(JSON.stringify(body));
    });
  try {
    // A kept-alive connection may have died with its replica.
    const response = await send().catch((error: unknown) => (timedOut ? Promise.reject(error) : send()));
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(`${new URL(url).pathname} answered ${response.statusCode}`);
    return answer;
  } finally {
    clearTimeout(deadline);
  }
}
