// Covers: production, messaging, upload, mail
import { Client } from '../support/client.ts';
import { mailWith } from '../support/mail.ts';
import { admin, newAddress, newUser, PASSWORD, signedUpUser, unique, type User } from '../support/people.ts';
import { isReady, resumeAll, stop } from '../support/processes.ts';
import { apply, publish, uploadImage } from '../support/scenes.ts';
import { searchStores } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';

interface Cast {
  person: User;
  producer: User;
  worker: User;
  /** A word that stands in everything that the person writes, and that is written about them. */
  mark: string;
}

test.afterEach(async () => {
  resumeAll();
  await expect.poll(() => isReady('production')).toBe(true);
});

async function share(owner: User, id: string, colleague: User) {
  await owner.call('POST /api/production/:id/managers', { params: { id }, body: { email: colleague.email } });
  await colleague.call('POST /api/production/:id/managers/accept', { params: { id } });
}

const decide = (manager: User, id: string, status: 'hired' | 'declined', message: string) =>
  manager.call('PUT /api/applications/:id/status', { params: { id }, body: { status, message } });

const annotate = (manager: User, id: string, note: string) =>
  manager.call('PUT /api/applications/:id/note', { params: { id }, body: { note } });

async function converse(manager: User, applicationId: string, initialMessage: string) {
  const body = { applicationId, initialMessage };
  return { id: (await manager.call('POST /api/conversations/create', { body })).conversationId };
}

async function asApplicant({ person, producer, mark }: Cast) {
  const alert = { roles: ['fotograf'], q: mark, frequency: 'daily' as const };
  await person.call('POST /api/alerts', { body: alert });
  await person.call('POST /api/alerts', { body: { roles: ['fotograf'], frequency: 'instant' } });
  const production = await publish(producer);
  await mailWith(person.email, production.title);

  const body = new FormData();
  body.set('resume', new Blob([`CV for ${mark}`]), `${mark}.txt`);
  const resume = (await person.call('POST /api/uploadresume', { body })).secure_url;
  await person.call('POST /api/uploadresume', { body });
  const applicationId = await apply(person, production.id, { message: mark, contactinfo: mark, resume });
  await apply(person, production.id, { position: 'klipper', resume: `https://example.org/${mark}` });
  await annotate(producer, applicationId, `Om ${mark}`);

  const params = await converse(producer, applicationId, 'Kan du i maj?');
  await decide(producer, applicationId, 'hired', 'Velkommen');
  await person.call('POST /api/conversations/:id/messages', { params, body: { content: mark } });
  return params;
}

async function asProducer({ person, producer, worker, mark }: Cast) {
  const img = await uploadImage(person);
  const { id } = await publish(person, { title: `Kortfilm ${mark}`, description: mark, company: mark, img });
  await share(person, id, producer);
  await person.call('POST /api/production/:id/managers', { params: { id }, body: { email: newAddress() } });
  const hired = await apply(worker, id);
  await apply(worker, id, { position: 'klipper' });
  await annotate(person, hired, mark);
  await decide(person, hired, 'hired', mark);
  const report = { productionId: id, reason: 'Mistænkeligt', name: 'Test', email: newAddress() };
  await new Client().call('POST /api/reports', { body: report });
  return img.slice(-24);
}

async function asColleague({ person, producer, worker, mark }: Cast) {
  const [shared, offered] = [await publish(producer), await publish(producer)];
  await share(producer, shared.id, person);
  await producer.call('POST /api/production/:id/managers', { params: offered, body: { email: person.email } });
  const applicationId = await apply(worker, shared.id);
  await annotate(person, applicationId, mark);
  await converse(person, applicationId, mark);
  await decide(person, applicationId, 'declined', mark);
  return offered.id;
}

async function asCorrespondent({ person, mark }: Cast, productionId: string) {
  const { id, email, fname, lname } = person;
  const from = { name: `${fname} ${lname}`, email };
  const moderator = await admin();
  const { reportId } = await person.call('POST /api/reports', { body: { productionId, reason: mark, ...from } });
  const dismissal = { action: 'dismiss', reason: 'I orden' } as const;
  await moderator.call('POST /api/admin/reports/:id/decision', { params: { id: reportId }, body: dismissal });
  await new Client().call('POST /api/reports', { body: { productionId, reason: mark, ...from } });
  await new Client().call('POST /api/contact', { body: { ...from, subject: mark, message: mark } });
  await person.call('PUT /api/mail-choices', { body: { jobAlerts: false } });
  await person.call('POST /api/request-password-reset', { body: { email } });
  const correction = { fname, lname: `${lname}sen`, reason: `Hedder ${lname}sen` };
  await moderator.call('PUT /api/admin/users/:id/name', { params: { id }, body: correction });
}

const storesOf = (found: string[]) => new Set(found.map((place) => /^\w+/.exec(place)![0]));

test('a deleted account is erased everywhere, also in a service that was down', { tag: '@alone' }, async () => {
  test.setTimeout(150_000);
  const names = { fname: `Fornavn${unique()}`, lname: `Efternavn${unique()}` };
  const [person, producer, worker] = await Promise.all([signedUpUser(names), newUser(), newUser()]);
  const cast = { person, producer, worker, mark: `privat${unique()}` };
  const thread = await asApplicant(cast);
  const pictureId = await asProducer(cast);
  await asCorrespondent(cast, await asColleague(cast));
  await person.call('PUT /api/conversations/:id/block', { params: thread, body: { blocked: true } });

  const search = () => searchStores([person.fname, person.lname, person.email, cast.mark, `images/${pictureId}`]);
  expect(storesOf(await search())).toEqual(new Set(['auth', 'production', 'messaging', 'upload', 'mail', 'bucket']));

  await stop('production');
  await person.call('DELETE /api/account', { body: { password: PASSWORD } });
  await expect.poll(async () => storesOf(await search()), { timeout: 30_000 }).toEqual(new Set(['production']));

  resumeAll();
  // Production's last events about them are mailed, so the search below also covers what those leave.
  await expect.poll(() => isReady('production'), { timeout: 30_000 }).toBe(true);
  await mailWith(producer.email, 'En fra holdet har meldt fra');
  await expect.poll(search, { timeout: 30_000 }).toEqual([]);

  const { conversation } = await producer.call('GET /api/conversations/:id', { params: thread });
  expect(conversation.participants.map(({ name }) => name)).toContain('Ukendt bruger');
  expect(conversation.messages[0]?.content).toBe('Kan du i maj?');
});
