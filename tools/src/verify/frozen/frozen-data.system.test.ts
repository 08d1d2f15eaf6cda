import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { serviceNames } from '@filmhold/contracts/common/services';
import { ownerOf } from '@filmhold/contracts/contracts';
import { events } from '@filmhold/contracts/events';
import { INBOX, PARKED } from '@filmhold/service-kit/events/inbox';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import { BSON, MongoClient } from 'mongodb';
import { expect, test } from 'vitest';
import { mailsTo, startBackEnd } from '../../../test/back-end.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { hire } from '../../../test/traffic.ts';
import { openBackup } from '../../operator/backup-file.ts';
import { logIn } from '../../stack/demo/accounts.ts';
import { frozenPath, frozenVersions, readFrozen } from './frozen-release.ts';
import { idOf, invented } from './invented.ts';
import { copyToNow, moveInstants } from './move-in-time.ts';
import { readReply } from './read-reply.ts';

const PATIENCE = { timeout: 45_000 };

/** The inbox outlives a test run, and the frozen addresses are always the same. */
async function watchMail(address, text) {
  const matching = async () => (await mailsTo(address)).filter((mail) => mail.includes(text));
  const before = (await matching()).length;
  return async () => {
    await expect.poll(async () => (await matching()).length, PATIENCE).toBeGreaterThan(before);
    return (await matching())[0];
  };
}

/** In 0.1.0 a block held for messages alone, so the producer read the applications of the editor who had blocked them. */
const isBehindBlock = (version, { as, path }) =>
  version === '0.1.0' && as === invented('Producer').email && path.startsWith('/api/profileproductions');

/** The block reaches production in an event that a migration emits. It withholds the text, and loses none of it. */
async function expectWholeOnceUnblocked(site, { cookies }, { as, path, reply }) {
  const read = () => readReply(site.url + path, cookies[as]);
  const showreel = 'https://example.org/showreel';
  expect(JSON.stringify(reply)).toContain(showreel);
  await expect.poll(async () => JSON.stringify(await read()), PATIENCE).not.toContain(showreel);

  const editor = await logIn(site, invented('Klipper').email);
  const userId = await idOf(await logIn(site, as));
  await editor.call('DELETE /api/blocks/:userId', { params: { userId } });
  await expect.poll(read, PATIENCE).toMatchObject(reply);
}

async function expectPeopleCarryOn(site, { ids, cookies, recoveryCodes = {} }) {
  const people = {};
  for (const email of Object.keys(cookies)) people[email] = await logIn(site, email, recoveryCodes[email]);
  for (const email of Object.keys(recoveryCodes)) await expect(logIn(site, email)).rejects.toThrow('second_factor');
  const [producer, hired, editor] = ['Producer', 'Fotograf', 'Klipper'].map((name) => people[invented(name).email]);
  for (const [name, status] of [
    ['Suspenderet', 403],
    ['Slettet', 401],
  ]) {
    await expect(logIn(site, invented(name).email)).rejects.toMatchObject({ status });
  }

  const conversation = { params: { id: ids.conversationId } };
  await hired.call('POST /api/conversations/:id/messages', { ...conversation, body: { content: 'Stadig med' } });
  expect((await producer.call('GET /api/conversations/:id', conversation)).conversation.messages.at(-1).content).toBe(
    'Stadig med',
  );

  const listed = async () => (await editor.call('GET /api/productions', { query: { role: 'klipper' } })).total;
  const before = await listed();
  await producer.call('PUT /api/applications/:id/status', {
    params: { id: ids.applicationId },
    body: { status: 'hired' },
  });
  expect(await listed()).toBe(before - 1);

  const title = `Ny ${randomUUID()}`;
  const alertMail = await watchMail(invented('Klipper').email, title);
  const body = { title, description: 'Opdigtet.', location: 'Fyn', positions: [{ role: 'klipper' }] };
  // Not by the producer, whom the editor has blocked.
  await hired.call('POST /api/production/add', { body });
  await alertMail();
  await hire({ producer, applicant: hired });
}

/** With new ids, so that the inboxes do not drop them as repeats. */
async function expectEventsHandled({ prefix }, frozenEvents) {
  await using client = new MongoClient(process.env.MONGODB_URL);
  const db = (service) => client.db(`${prefix}_${service}`);
  const sent = frozenEvents.map((event) => ({ ...event, id: randomUUID() }));
  for (const event of sent) await outboxOf(db(ownerOf(event.type))).insertOne({ event, mentions: [], sentAt: null });

  for (const service of serviceNames) {
    const due = sent.filter(({ type }) => events[type].consumers.includes(service));
    const unhandled = async () => {
      const handled = await db(service).collection(INBOX).distinct('_id');
      return due.filter(({ id }) => !handled.includes(id)).map(({ type }) => `${service}: ${type}`);
    };
    await expect.poll(unhandled, PATIENCE).toEqual([]);
    expect(await db(service).collection(PARKED).find().toArray()).toEqual([]);
  }
}

/** A restore ends sessions and links, which an upgrade in place keeps. */
async function keepSessionsAndLinks({ prefix }, backup) {
  await using client = new MongoClient(process.env.MONGODB_URL);
  for await (const { service, entries } of (await openBackup(backup)).parts) {
    let name;
    for await (const { head, body } of entries) {
      name = head.name ?? name;
      if (head.kind !== 'document' || !['sessions', 'links', 'calendar_links', 'takeovers'].includes(name)) continue;
      const row = BSON.deserialize(body);
      await client.db(`${prefix}_${service}`).collection(name).replaceOne({ _id: row._id }, row, { upsert: true });
    }
  }
}

test.each(frozenVersions())('the data and events of %s open whole', { timeout: 600_000 }, async (version) => {
  const backup = join(scratchFolder(), 'site.backup');
  const site = await startBackEnd();
  const ms = await copyToNow(frozenPath(version, 'site.backup'), backup);
  const { url: frozenUrl } = JSON.parse(readFrozen(version, 'site.json'));
  const read = (file) => JSON.parse(moveInstants(readFrozen(version, file), ms).replaceAll(frozenUrl, site.url));
  const frozen = read('site.json');
  const dueMail = await watchMail(frozen.waiting, `${site.url}/profil/verificer-email`);
  expect(await site.filmhold('restore', backup)).toEqual({ code: 0, output: expect.stringContaining('Taken') });

  await keepSessionsAndLinks(site, backup);
  // With the sessions of the time. A reply may have gained fields.
  const { open, blocked = [] } = Object.groupBy(frozen.readings, (one) =>
    isBehindBlock(version, one) ? 'blocked' : 'open',
  );
  for (const { as, path, reply } of open) {
    const now = await readReply(site.url + path, frozen.cookies[as]);
    expect.soft({ reply: now }, `${path} as ${as}`).toMatchObject({ reply });
  }

  const withPassword = { ...site, password: frozen.password };
  for (const reading of blocked) await expectWholeOnceUnblocked(withPassword, frozen, reading);

  const link = new URL(/http\S+verificer-email[^\s>\]]+/.exec(await dueMail())[0]);
  await readReply(`${site.url}/api/verificer-email${link.search}`);
  await logIn(withPassword, frozen.waiting);
  await expectPeopleCarryOn(withPassword, frozen);
  await expectEventsHandled(site, read('events.json'));
});
