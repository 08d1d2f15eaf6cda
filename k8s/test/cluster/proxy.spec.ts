import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import type { Client } from '../../../e2e/support/client.ts';
import { signedUpUser } from '../../../e2e/support/people.ts';
import { SITE_HOST } from '../../cluster/node/configure.ts';
import { figure, launched } from './support/cluster.ts';
import { cookieOf, download, hire } from './support/hire.ts';
import { SITE_URL } from './support/runbook.ts';
import { UNTUNED_PORT } from './support/traefik.ts';

/** More than Traefik's default of 60. */
const UPLOAD_SECONDS = 80;
const STREAMS = 6;

/** Resolves to the reply, or to undefined when the connection is cut. */
async function uploadSlowly(origin: string, as: Client, picture: Buffer) {
  const form = new FormData();
  form.set('my_file', new Blob([new Uint8Array(picture)]), 'stor.png');
  const encoded = new Response(form);
  const bytes = await encoded.bytes();
  const step = Math.ceil(bytes.length / UPLOAD_SECONDS);
  async function* trickle() {
    for (let start = 0; start < bytes.length; start += step) {
      yield bytes.subarray(start, start + step);
      await sleep(1000);
    }
  }
  const headers = { 'content-type': encoded.headers.get('content-type')!, cookie: cookieOf(as) };
  const request = { method: 'POST', headers, body: trickle(), duplex: 'half' };
  return fetch(`${origin}/api/uploadadimage`, request as object).catch(() => undefined);
}

async function streamsOnEachGateway() {
  const { items } = await launched.get('pods', '--selector=app.kubernetes.io/component=gateway');
  const counts = [];
  for (const { status } of items) {
    const metrics = await (await fetch(`http://${status.podIP}:9090/metrics`)).text();
    counts.push(Number(/^filmhold_open_streams\S* (\d+)$/m.exec(metrics)![1]));
  }
  return counts;
}

test('http is sent on to https, with its path', async () => {
  const reply = await fetch(`http://${SITE_HOST}/produktioner?q=lyd`, { redirect: 'manual' });
  expect([reply.status, reply.headers.get('location')]).toEqual([308, `${SITE_URL}/produktioner?q=lyd`]);
});

test("a slow upload of 25 MB arrives, where Traefik's defaults cut it", async () => {
  const raw = { width: 2900, height: 2900, channels: 3 } as const;
  const picture = await sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
  expect(picture.length).toBeGreaterThan(25_000_000);
  const [user, other] = [await signedUpUser(), await signedUpUser()];

  const [tuned, untuned] = await Promise.all([
    uploadSlowly(SITE_URL, user, picture),
    uploadSlowly(`${SITE_URL}:${UNTUNED_PORT}`, other, picture),
  ]);
  expect(tuned?.status).toBe(200);
  const { width, height } = await sharp(await download((await tuned!.json()).secure_url)).metadata();
  expect(width).toBe(height);
  expect([undefined, 499, 502, 504]).toContain(untuned?.status);
  figure('Slow upload through Traefik', `${(picture.length / 1e6).toFixed(1)} MB over ${UPLOAD_SECONDS} s`);
});

test('a message reaches the open pages on both gateways', async () => {
  const { producer, worker, conversationId: id } = await hire();
  const closing = new AbortController();
  const heard = Array.from({ length: STREAMS }, () => '');
  try {
    for (const place of heard.keys()) {
      const headers = { cookie: cookieOf(producer) };
      const { body } = await fetch(`${SITE_URL}/api/events`, { headers, signal: closing.signal });
      const listener = new WritableStream({ write: (text) => void (heard[place] += text) });
      body!
        .pipeThrough(new TextDecoderStream())
        .pipeTo(listener)
        .catch(() => undefined);
    }
    const counts = await streamsOnEachGateway();
    expect(counts.filter((count) => count > 0)).toHaveLength(2);

    // The hire's own events must have passed.
    await sleep(3000);
    heard.fill('');
    await worker.call('POST /api/conversations/:id/messages', { params: { id }, body: { content: 'Jeg kan mandag.' } });
    await expect.poll(() => heard.filter((text) => text.includes(id)).length).toBe(STREAMS);
    figure('Live updates through Traefik', `${counts.join(' + ')} streams on two gateways all heard`);
  } finally {
    closing.abort();
  }
});
