import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serviceNames } from '@filmhold/contracts/common/services';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { Decrypter, generateIdentity, identityToRecipient } from 'age-encryption';
import { expect, onTestFinished, test } from 'vitest';
import { type BackEnd, newAddress, startBackEnd } from '../../test/back-end.ts';
import { FILMHOLD, launch } from '../../test/command.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { hire } from '../../test/traffic.ts';
import { readJson } from '../json-file.ts';
import { logIn, signUp } from '../stack/demo/accounts.ts';
import { portPicker } from '../stack/launcher/ports.ts';
import { readInvocations } from '../stack/site/invocations.ts';
import { verifyBackup } from './backup-file.ts';

const BACKUP_CREDENTIAL = 'a credential of more than thirty-two characters';
const store = s3Client(bucketAddressOf(process.env.S3_URL!));
const person = () => ({ fname: 'Test', lname: 'Bruger', email: newAddress(), trade: '' });

const processesOf = ({ folder }: BackEnd) =>
  readJson<{ processes: Record<string, { url: string }> }>(join(folder, 'run.json'))!.processes;

/** A way to a server that refuses connections until it is opened. */
async function closedRouteTo(url: string) {
  const port = await portPicker(scratchFolder())('route');
  const target = new URL(url);
  const server = createServer((socket) =>
    pipeline(socket, connect(Number(target.port), target.hostname), socket, () => undefined),
  );
  onTestFinished(() => void server.close());
  return {
    url: Object.assign(new URL(url), { port }).href.replace(/\/$/, ''),
    open: () => server.listen(port, '127.0.0.1'),
  };
}

const inShell = ({ folder }: BackEnd, script: string) =>
  launch(['bash', '-c', script, 'bash', ...FILMHOLD], { FILMHOLD_DATA: folder }).ended;

test(
  'a scheduled backup is encrypted, pruned and noted, and is restored through a pipe',
  { timeout: 600_000 },
  async () => {
    const site = await startBackEnd({ BACKUP_CREDENTIAL });
    const [producer, leaver] = [person(), person()];
    const leaving = await signUp(site, leaver);
    const asProducer = await signUp(site, producer);
    const { productionId } = await hire({ producer: asProducer, applicant: await signUp(site, person()) });
    const params = { id: productionId };
    const members = ['Prøve Bliver', 'Prøve Glemmes'].map((name) => ({ role: 'grip', name }));
    const { memberIds } = await asProducer.call('POST /api/production/:id/crew/batch', { params, body: { members } });
    const guestLink = await asProducer.call('GET /api/production/:id/crew/:memberId/link', {
      params: { ...params, memberId: memberIds[1] },
    });
    const processes = processesOf(site);
    const [bucket, identity] = [`${site.prefix}-backups`, await generateIdentity()];
    const settings = {
      ...Object.fromEntries(serviceNames.map((name) => [`${name.toUpperCase()}_URL`, processes[name]!.url])),
      PUBLIC_URL: 'https://filmhold.example.org',
      SERVICES: serviceNames.join(),
      BACKUP_CREDENTIAL,
      BACKUP_S3_URL: Object.assign(new URL(process.env.S3_URL!), { pathname: bucket }).href,
      BACKUP_RECIPIENTS: await identityToRecipient(identity),
      BACKUP_KEEP: '2',
    };
    const { file: node, args } = readInvocations(site.folder)!.upload!;
    const runJob = (changed = {}, job = 'back-up-site') =>
      launch([node, ...args, job], { ...settings, ...changed }).ended;
    const stored = async (): Promise<string[]> =>
      (await store.listObjectsV2(bucket, '', true).toArray()).map(({ name }) => name);
    const lastBackup = async () =>
      Number(
        /^filmhold_last_backup\S+ (\S+)$/m.exec(await (await fetch(`${processes.upload!.url}/metrics`)).text())![1],
      );

    await store.makeBucket(bucket);
    // The last two are an earlier installation's, with the same host.
    const notOurs = [
      'another.example.org/2019-01-01T031700Z.backup.age',
      'filmhold.example.org/00-notes.txt',
      ...['2020', '2021'].map((year) => `filmhold.example.org/${year}-01-01T031700Z.backup.age`),
    ];
    for (const name of notOurs) await store.putObject(bucket, name, 'x');
    const before = await stored();

    for (const [changed, reason] of [
      [{ BACKUP_CREDENTIAL: `not ${BACKUP_CREDENTIAL}` }, 'upload answered 401'],
      [{ BACKUP_RECIPIENTS: 'age1yourpublickey' }, 'public keys from age-keygen'],
      // Half-way, when the bucket has begun to take it.
      [{ MAIL_URL: `${processes.mail!.url}/earlier-release` }, 'mail has no BACKUP_CREDENTIAL'],
    ] as const) {
      expect(await runJob(changed)).toEqual({ code: 1, output: expect.stringContaining(reason) });
    }
    expect([await stored(), await lastBackup()]).toEqual([before, 0]);
    const restoring = { method: 'POST', headers: { authorization: `Bearer ${BACKUP_CREDENTIAL}` } };
    expect((await fetch(`${processes.auth!.url}/internal/backup/restore-check/1.1`, restoring)).status).toBe(404);

    const [toBucket, toAuth] = [await closedRouteTo(settings.BACKUP_S3_URL), await closedRouteTo(processes.auth!.url)];
    const waiting = launch([node, ...args, 'back-up-site'], {
      ...settings,
      BACKUP_S3_URL: toBucket.url,
      AUTH_URL: toAuth.url,
    });
    for (const [peer, route] of [
      ['the backup bucket', toBucket],
      ['auth', toAuth],
    ] as const) {
      await expect.poll(waiting.output).toContain(`Waiting for ${peer}`);
      route.open();
    }
    expect(await waiting.ended).toEqual({ code: 0, output: expect.stringContaining('left alone: 2') });
    expect(await lastBackup()).toBeGreaterThan(0);
    // A backup is named by its second.
    const nextJob = () => sleep(1000).then(() => runJob());
    expect(await nextJob()).toEqual({ code: 0, output: expect.stringContaining('Older backups removed: 0') });
    expect(await nextJob()).toEqual({ code: 0, output: expect.stringContaining('Older backups removed: 1') });
    const [complete, lastComplete] = [await stored(), await lastBackup()];
    const newest = complete.at(-1)!;
    expect(complete).toEqual([...notOurs, expect.any(String), newest]);

    await leaving.call('DELETE /api/account', { body: { password: site.password } });
    await asProducer.call('POST /api/guest/erasure', {
      body: { token: new URL(guestLink.url).searchParams.get('token') },
    });
    await expect.poll(async () => (await runJob({}, 'sync-erasures')).output).toContain('on record: 2');

    const decrypter = new Decrypter();
    decrypter.addIdentity(identity);
    const [encrypted, plain, piped] = ['encrypted', 'plain', 'piped'].map((name) => join(scratchFolder(), name));
    writeFileSync(encrypted!, await buffer(await store.getObject(bucket, newest)));
    writeFileSync(plain!, await decrypter.decrypt(new Uint8Array(readFileSync(encrypted!))));
    expect(await inShell(site, `"$@" backup - | cat > ${piped}`)).toMatchObject({
      output: expect.stringContaining('attachments'),
    });
    expect((await verifyBackup(piped!)).contents).toContain('attachments');
    expect((await inShell(site, 'env -u npm_config_loglevel npm run backup -- - | cat')).output).toContain(
      'npm run -s',
    );

    const files: { name: string }[] = await store.listObjectsV2(site.prefix, 'images/', true).toArray();
    await store.removeObjects(
      site.prefix,
      files.map(({ name }) => name),
    );
    const withErasures = await stored();
    for (let night = 0; night < 3; night++) {
      expect(await nextJob()).toEqual({ code: 2, output: expect.stringContaining(`${files.length} MISSING files`) });
    }
    expect((await stored()).filter((name) => !name.endsWith('.incomplete.age'))).toEqual(withErasures);
    expect([(await stored()).length, await lastBackup()]).toEqual([withErasures.length + 3, lastComplete]);
    expect(await site.filmhold('doctor')).toEqual({
      code: 1,
      output: expect.stringContaining('The files bucket has lost'),
    });
    expect(await site.filmhold('backup', join(scratchFolder(), 'by-hand'))).toEqual({
      code: 1,
      output: expect.stringContaining('is incomplete'),
    });

    const fresh = await startBackEnd({ BACKUP_CREDENTIAL });
    expect(await runJob({ UPLOAD_URL: processesOf(fresh).upload!.url }, 'sync-erasures')).toMatchObject({ code: 0 });
    for (const [input, reason] of [
      [`cat ${encrypted}`, 'is still encrypted'],
      [`head -c $(($(wc -c < ${plain}) - 1)) ${plain}`, 'cut off'],
    ]) {
      expect(await inShell(fresh, `${input} | "$@" restore -`)).toEqual({
        code: 1,
        output: expect.stringContaining(reason!),
      });
    }
    await expect(logIn(fresh, producer.email)).rejects.toThrow('Forkert email');
    expect(await inShell(fresh, `cat ${plain} | "$@" restore -`)).toEqual({
      code: 0,
      output: expect.stringContaining('2 again, of 2 on record'),
    });
    await expect(logIn(fresh, leaver.email)).rejects.toThrow('Forkert email');
    const restored = await logIn(fresh, producer.email);
    expect((await restored.call('GET /api/profileproductions')).productions).toMatchObject([{ id: productionId }]);
    const { crew } = await restored.call('GET /api/production/:id/crew', { params });
    expect(crew.filter(({ userId }) => !userId).map(({ name }) => name)).toEqual(['Gæst uden navn', 'Prøve Bliver']);
  },
);
