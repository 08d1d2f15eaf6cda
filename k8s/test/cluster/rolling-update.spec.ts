import { slices } from '@filmhold/tools/slices';
import { expect, test } from '@playwright/test';
import { Client } from '../../../e2e/support/client.ts';
import { logIn, unique } from '../../../e2e/support/people.ts';
import { figure, ROLLOUT_TIMEOUT, site } from './support/cluster.ts';
import { download, hire, messagesIn } from './support/hire.ts';
import { underTraffic } from './support/traffic.ts';

test('a rolling update of each service and the gateway fails no request', async () => {
  const rolled = slices.filter(({ kind }) => kind !== 'front-end').map(({ name }) => name);
  const { producer, worker, production, resume, conversationId: id, initialMessage } = await hire();
  const before = await site.pods();
  const sent = [initialMessage];

  const visitors = {
    session: { pauseMs: 100, visit: async () => expect((await worker.call('GET /api/currentuser')).status).toBe(true) },
    login: { pauseMs: 1000, visit: () => logIn(worker.email) },
    page: { pauseMs: 200, visit: () => download(production.path) },
    own: { pauseMs: 100, visit: () => producer.call('GET /api/profileproductions') },
    cv: { pauseMs: 100, visit: () => download(resume, producer) },
    inbox: { pauseMs: 100, visit: () => producer.call('GET /api/conversations') },
    message: {
      pauseMs: 2000,
      async visit() {
        sent.push(unique());
        await worker.call('POST /api/conversations/:id/messages', { params: { id }, body: { content: sent.at(-1) } });
      },
    },
    contact: {
      pauseMs: 1000,
      visit() {
        const body = { name: 'Test Bruger', email: worker.email, subject: 'Hej', message: unique() };
        return new Client().call('POST /api/contact', { body });
      },
    },
  };
  const { visits, failures, seconds } = await underTraffic(visitors, async () => {
    for (const name of rolled) {
      await site.kubectl(['rollout', 'restart', `deployment/filmhold-${name}`]);
      await site.kubectl(['rollout', 'status', `deployment/filmhold-${name}`, ROLLOUT_TIMEOUT]);
    }
    await site.oldPodsGone();
  });

  const survivors = (await site.pods()).filter(({ uid }) => before.some((pod) => pod.uid === uid));
  expect(survivors).toEqual(before.filter(({ component }) => !rolled.includes(component)));
  const replaced = before.length - survivors.length;
  figure('Rolling updates', `${replaced} pods replaced in ${seconds} s; ${failures.length} of ${visits} calls failed`);
  expect(failures).toEqual([]);
  expect(await messagesIn(id, producer)).toEqual(sent);
});
