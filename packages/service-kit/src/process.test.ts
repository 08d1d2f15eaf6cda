import { expect, test } from 'vitest';
import { createProcess } from './process.ts';
import { describeError } from './process/log.ts';
import { credential, processSettings, readSettings } from './settings.ts';

test('bad settings are all named, without their values', () => {
  const read = () =>
    readSettings({ ...processSettings, KEY: credential }, { PORT: 'eighty', PUBLIC_URL: '', KEY: 'hush' });
  expect(read).toThrow(/PORT: .*; PUBLIC_URL is not set; KEY: /);
  expect(read).not.toThrow(/hush|eighty/);
});

test('a stop fails readiness, moves keep-alive clients on, and lets the request under way finish', async () => {
  const settings = readSettings(processSettings, {
    PORT: '0',
    PUBLIC_URL: 'http://localhost',
    LOG_LEVEL: 'silent',
    DRAIN_SECONDS: '2',
  });
  const { serve, onDrain } = createProcess('test', settings);
  const [arrived, draining] = [Promise.withResolvers(), Promise.withResolvers()];
  onDrain(draining.resolve);
  const { url, stop } = await serve((_, response) => {
    arrived.resolve();
    void draining.promise.then(() => setTimeout(() => response.end('done'), 200));
  });

  const underWay = fetch(url);
  await arrived.promise;
  const stopped = stop();
  const readiness = await fetch(`${url}/readyz`);
  expect([readiness.status, readiness.headers.get('connection')]).toEqual([503, 'close']);
  expect(await (await underWay).text()).toBe('done');
  await stopped;
  await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
});

test('a logged error holds no address, password or attached document', () => {
  const error = Object.assign(new Error('dup key "someone@example.org" at amqp://user:hush@broker'), {
    keyValue: 'hush',
  });
  expect(JSON.stringify(describeError(new Error('outer', { cause: error })))).toMatch(
    /^(?!.*(?:someone|hush)).*dup key/,
  );
});
