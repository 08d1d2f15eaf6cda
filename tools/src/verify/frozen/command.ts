import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serviceNames } from '@filmhold/contracts/common/services';
import { startFaultyLink } from '@filmhold/service-kit/testing/faulty-link';
import { MongoClient } from 'mongodb';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { ROOT } from '../../../bootstrap/root.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { readJson, replaceJson } from '../../json-file.ts';
import { localInstallation } from '../../operator/local-installation.ts';
import { takeBackup } from '../../operator/take-backup.ts';
import { backEnd } from '../../slices.ts';
import { buildSlices } from '../../stack/build/build-slices.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { startServers } from '../../stack/servers/start-servers.ts';
import { urlOf } from '../../stack/site/slice-environment.ts';
import { startFreshSite } from '../../stack/site/start-fresh-site.ts';
import { openApiDocument } from '../reference/openapi.ts';
import { eventSchemas } from './breaking-changes.ts';
import { collectEvents } from './collect-events.ts';
import { FROZEN, type FrozenFile, type FrozenSite, type Reading } from './frozen-release.ts';
import { inventSite } from './invent-site.ts';
import { invented } from './invented.ts';
import { readReply } from './read-reply.ts';

const PASSWORD = 'Opdigtet-kode-1!';
/** How long to wait for events and alerts to reach their services. */
const SETTLE_MS = 15_000;

async function writeFixtures(launcher: Launcher, folder: string, version: string): Promise<void> {
  const [servers] = await Promise.all([startServers(launcher, { keepData: false }), buildSlices(backEnd)]);
  const smtp = await startFaultyLink(new URL(servers.SMTP_URL ?? ''));
  launcher.afterStop(async () => smtp.close());
  const wiring = await startFreshSite(launcher, { ...servers, SMTP_URL: smtp.url }, backEnd);
  const url = urlOf(wiring, 'gateway');
  const site = { url, inboxUrl: servers.MAILPIT_URL ?? '', password: PASSWORD };
  const { people, ids, recoveryCodes, reads } = await step('Inventing a site', () => inventSite(site));
  await sleep(SETTLE_MS);

  smtp.become('stopped');
  const waiting = invented('Venter');
  await new Visitor(url).call('POST /api/signup', { body: { ...waiting, password: PASSWORD } });
  const cookies = Object.fromEntries(Object.entries(people).map(([email, { cookie }]) => [email, cookie]));
  const readings: Reading[] = [];
  for (const [as, path] of reads) readings.push({ as, path, reply: await readReply(url + path, cookies[as ?? '']) });

  await using client = new MongoClient(servers.MONGODB_URL ?? '');
  const databases = serviceNames.map((service) => client.db(`${wiring.settings.prefix}_${service}`));
  const frozen: FrozenSite = {
    url: wiring.settings.publicUrl,
    password: PASSWORD,
    cookies,
    recoveryCodes,
    waiting: waiting.email,
    ids,
    readings,
  };
  const files: Partial<Record<FrozenFile, object>> = {
    'site.json': frozen,
    'events.json': await collectEvents(databases),
    'openapi.json': openApiDocument(version),
    'event-schemas.json': eventSchemas(),
  };
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) replaceJson(join(folder, name), content);
  console.log(await takeBackup(localInstallation(launcher.folder), join(folder, 'site.backup')));
}

/** Saves this version's data and schemas as fixtures, which later versions are tested against. */
export async function freeze(): Promise<void> {
  const version = readJson<{ version: string }>(join(ROOT, 'package.json'))?.version ?? '';
  const target = join(FROZEN, version);
  if (existsSync(target)) throw new Problem(`${version} is frozen, and stays as it is. Raise the version first.`);
  await using launcher = await openScratchLauncher();
  const folder = join(launcher.folder, 'frozen');
  await unlessStopped(writeFixtures(launcher, folder, version));
  await cp(folder, target, { recursive: true });
  console.log(`Frozen in ${target}`);
}
