import { sendJson } from '@filmhold/service-kit/http/send';
import { closeServer, listenOn, urlOf } from '@filmhold/service-kit/process/http-server';
import { expect, onTestFinished, test } from 'vitest';
import { Visitor } from './visitor.ts';

test('a 503 is sent again under the same key, and a refusal is not', async () => {
  const [statuses, keys] = [[503, 200, 400], []];
  const server = await listenOn(
    (request, response) => {
      keys.push(request.headers['idempotency-key']);
      sendJson(response, statuses.shift(), { tries: keys.length });
    },
    0,
    '127.0.0.1',
  );
  onTestFinished(() => closeServer(server));
  const visitor = new Visitor(urlOf(server), 3);
  expect(await visitor.call('POST /api/logout')).toEqual({ tries: 2 });
  await expect(visitor.call('POST /api/logout')).rejects.toMatchObject({ status: 400 });
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
});
