import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packArchive } from '@filmhold/service-kit/backup/archive';
import { MongoClient } from 'mongodb';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { type BackEnd, mailsTo, newAddress, onlyMailTo, openMailRoute, startBackEnd } from '../../test/back-end.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { CV, hire, underTraffic } from '../../test/traffic.ts';
import { logIn, signUp } from '../stack/demo/accounts.ts';
import { Visitor } from '../stack/demo/visitor.ts';
import { frozenPath, frozenVersions, readFrozen } from '../verify/frozen/frozen-release.ts';
import { openBackup, writeBackup } from './backup-file.ts';

const person = () => ({ fname: 'Test', lname: 'Bruger', email: newAddress() }) as Parameters<typeof signUp>[1];

async function cookieOf({ url, password }: BackEnd, email: string) {
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(`${url}/api/login`, { method: 'POST', headers, body: JSON.stringify({ email, password }) });
  return reply.headers
    .getSetCookie()
    .map((header) => header.split(';')[0])
    .join('; ');
}

async function expectNothingMissing({ url, prefix }: BackEnd, cookie: string) {
  await using client = await MongoClient.connect(process.env.MONGODB_URL!);
  async function values(service: string, collection: string, field = '_id'): Promise<string[]> {
    const found = await client.db(`${prefix}_${service}`).collection(collection).distinct(field);
    expect(found.length, `${collection}.${field}`).toBeGreaterThan(0);
    return found;
  }
  const expectAmong = async (references: Promise<string[]>, known: Promise<string[]>) =>
    expect(await known).toEqual(expect.arrayContaining(await references));

  await expectAmong(values('production', 'applications', 'userId'), values('auth', 'users'));
  await expectAmong(values('production', 'applications', 'productionId'), values('production', 'productions'));
  await expectAmong(values('messaging', 'messages', 'conversationId'), values('messaging', 'conversations'));
  const files = [
    ...(await values('production', 'productions', 'image.id')).map((id) => `/api/images/${id}`),
    ...(await values('production', 'applications', 'resumeFile.id')).map((id) => `/api/resumes/${id}`),
  ];
  for (const path of files) expect((await fetch(url + path, { headers: { cookie } })).status, path).toBe(200);
}

test('a backup under traffic brings a site back in an empty installation', { timeout: 600_000 }, async () => {
  const [producer, applicant, waiting, newAdmin] = [person(), person(), person(), newAddress()];
  const mailRoute = await openMailRoute();
  const [source, target] = await Promise.all([
    startBackEnd({ SMTP_URL: mailRoute.url }),
    startBackEnd({ ADMIN_EMAILS: newAdmin }),
  ]);
  const parties = { producer: await signUp(source, producer), applicant: await signUp(source, applicant) };
  const kept = await hire(parties);
  const oldLogin = await cookieOf(source, producer.email);
  const calendar = new URL((await parties.applicant.call('POST /api/calendar-link')).url);
  const guarded = person();
  const withFactor = await signUp(source, guarded);
  const { secret } = await withFactor.call('POST /api/account/second-factor/setup', {
    body: { password: source.password },
  });
  const totp = new TOTP({ secret });
  await withFactor.call('POST /api/account/second-factor', { body: { code: totp.generate() } });
  const granted = await source.filmhold('operate', 'auth', 'grant-admin', applicant.email);
  expect(granted).toMatchObject({ code: 0, output: expect.stringContaining('is an admin') });
  mailRoute.close();
  await new Visitor(source.url).call('POST /api/signup', { body: { ...waiting, password: source.password } });

  const folder = scratchFolder();
  const file = join(folder, 'site.backup');
  expect(await underTraffic(parties, () => source.filmhold('backup', file))).toEqual({
    code: 0,
    output: expect.stringContaining('Taken'),
  });
  expect(readdirSync(folder)).toEqual(['site.backup']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await source.filmhold('restore', file)).toMatchObject({
    code: 1,
    output: expect.stringContaining('The site has data'),
  });
  expect(await mailsTo(waiting.email)).toEqual([]);

  expect(await target.filmhold('restore', file)).toEqual({ code: 0, output: expect.stringContaining('Taken') });
  const statusOf = async (path: string) => (await fetch(target.url + path, { headers: { cookie: oldLogin } })).status;
  expect([await statusOf('/api/applications'), await statusOf(calendar.pathname + calendar.search)]).toEqual([
    401, 404,
  ]);
  await expect(logIn(target, guarded.email)).rejects.toThrow('second_factor');
  await logIn(target, guarded.email, totp.generate({ timestamp: Date.now() + 30_000 }));
  const cookie = await cookieOf(target, producer.email);
  await expectNothingMissing(target, cookie);
  const cv = await fetch(target.url + new URL(kept.resume).pathname, { headers: { cookie } });
  expect(await cv.bytes()).toEqual(await CV.bytes());
  const back = await logIn(target, applicant.email);
  expect(await back.call('GET /api/currentuser')).toMatchObject({ admin: true });
  const conversation = await back.call('GET /api/conversations/:id', { params: { id: kept.conversationId } });
  expect(JSON.stringify(conversation)).toContain('Kan du på mandag?');
  await hire({ producer: await logIn(target, producer.email), applicant: back });

  // The mail that was due has a link that was sealed with the other installation's key. It has expired, like all links.
  const link = new URL(/http\S+verificer-email[^\s>\]]+/.exec(await onlyMailTo(waiting.email))![0]);
  expect(await (await fetch(`${target.url}/api/verificer-email${link.search}`)).json()).toMatchObject({
    expired: true,
  });
  const verifications = (await mailsTo(producer.email)).filter((text) => text.includes('verificer-email'));
  expect(verifications).toHaveLength(1);

  const operator = newAddress();
  await target.filmhold('operate', 'mail', 'send-test-mail', operator);
  expect(await onlyMailTo(operator)).toContain('kan Filmhold sende mail');
  const revoked = await target.filmhold('operate', 'auth', 'revoke-admin', newAdmin);
  expect(revoked).toMatchObject({ code: 0, output: expect.stringContaining(`Remove ${newAdmin} from ADMIN_EMAILS`) });
  expect(await target.filmhold('restore', file)).toMatchObject({
    code: 1,
    output: expect.stringContaining('The site has data'),
  });
});

test(
  'a backup from before a service was added is restored, and that service starts empty',
  { timeout: 600_000 },
  async () => {
    // This is the oldest frozen backup, as it would be if messaging had come later.
    const version = frozenVersions()[0]!;
    const { time, services, parts } = await openBackup(frozenPath(version, 'site.backup'));
    async function* withoutMessaging() {
      for await (const part of parts) {
        if (part.service === 'messaging') await Array.fromAsync(part.entries);
        else yield part;
      }
    }
    const file = join(scratchFolder(), 'site.backup');
    const earlier = { time, services: services.filter((name) => name !== 'messaging'), parts: withoutMessaging() };
    await writeBackup(file, packArchive(earlier));

    const site = await startBackEnd();
    expect(await site.filmhold('restore', file)).toEqual({ code: 0, output: expect.not.stringContaining('messaging') });
    const { password, cookies } = JSON.parse(readFrozen(version, 'site.json'));
    const restored = await logIn({ ...site, password }, Object.keys(cookies)[0]!);
    expect(await restored.call('GET /api/conversations')).toMatchObject({ conversations: [] });
    await hire({ producer: restored, applicant: await signUp(site, person()) });
  },
);
