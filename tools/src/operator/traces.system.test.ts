import { json } from 'node:stream/consumers';
import { closeServer, listenOn, urlOf } from '@filmhold/service-kit/process/http-server';
import { expect, onTestFinished, test } from 'vitest';
import { newAddress, onlyMailTo, startBackEnd } from '../../test/back-end.ts';

type Span = Record<'traceId' | 'spanId' | 'name', string> & { parentSpanId?: string; status: { code: number } };
interface Export {
  resourceSpans: {
    resource: { attributes: { key: string; value: { stringValue: string } }[] };
    scopeSpans: { spans: Span[] }[];
  }[];
}

async function startCollector() {
  const exports: Export[] = [];
  const server = await listenOn(
    (request, response) =>
      void json(request).then((body) => {
        if (request.url === '/v1/traces') exports.push(body as Export);
        response.end('{}');
      }),
    0,
    '127.0.0.1',
  );
  onTestFinished(() => closeServer(server));

  const spans = () =>
    exports
      .flatMap(({ resourceSpans }) => resourceSpans)
      .flatMap(({ resource, scopeSpans }) => {
        const slice = resource.attributes.find(({ key }) => key === 'service.name')?.value.stringValue;
        return scopeSpans.flatMap((scope) => scope.spans).map((span) => ({ ...span, name: `${slice}: ${span.name}` }));
      });
  function lineage(span: Span | undefined): string[] {
    if (!span) return ['missing'];
    const parent = spans().find(({ spanId, traceId }) => spanId === span.parentSpanId && traceId === span.traceId);
    return [...(span.parentSpanId ? lineage(parent) : []), span.name];
  }
  const find = (name: string) => spans().find((span) => span.name === name);
  return { url: urlOf(server), exports, find, pathTo: (name: string) => lineage(find(name)) };
}

test('one trace leads from the gateway to the mail server, and names no one', { timeout: 180_000 }, async () => {
  const collector = await startCollector();
  const site = await startBackEnd({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url }, [
    'production',
    'messaging',
    'upload',
  ]);
  const email = newAddress();
  const clientTrace = 'ab'.repeat(16);
  await fetch(`${site.url}/api/signup?hemmelig=ja`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      cookie: `filmhold_session=${'s'.repeat(43)}`,
      // It also asks not to be sampled.
      traceparent: `00-${clientTrace}-${'cd'.repeat(8)}-00`,
    },
    body: JSON.stringify({ fname: 'Opdigtet', lname: 'Bruger', email, password: site.password }),
  });
  const token = /activationString=([\w-]+)/.exec(await onlyMailTo(email))![1]!;
  await fetch(`${site.url}/api/production/${'e'.repeat(24)}`);

  await expect
    .poll(() => collector.pathTo('mail: smtp send'))
    .toEqual([
      'gateway: auth',
      'auth: POST /api/signup',
      'auth: publish user.verification-requested',
      'mail: handle user.verification-requested',
      'mail: smtp send',
    ]);
  await expect
    .poll(() => collector.pathTo('auth: auth/session'))
    .toEqual(['gateway: auth', 'gateway: ask auth/session', 'auth: auth/session']);
  const ERROR = 2;
  // The gateway has never reached production, so it has no name for the call that failed.
  await expect.poll(() => collector.find('gateway: other')?.status.code).toBe(ERROR);
  expect(collector.find('mail: smtp send')?.status.code).not.toBe(ERROR);
  for (const secret of [email, token, clientTrace, 'hemmelig', 'Opdigtet', 's'.repeat(43), 'e'.repeat(24)]) {
    expect(JSON.stringify(collector.exports)).not.toContain(secret);
  }
});
