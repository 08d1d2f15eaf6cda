import { randomBytes } from 'node:crypto';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { slices } from '../../slices.ts';
import type { Launcher } from '../launcher/launcher.ts';
import type { ServerUrls } from '../servers/server.ts';
import { publishRunFile } from './run-file.ts';
import { siteSettings } from './site-settings.ts';
import type { Wiring } from './slice-environment.ts';
import { startSite } from './start-site.ts';

/** Starts an empty site with its own databases, queues and bucket, also on shared servers. It inherits no settings. */
export async function startFreshSite(launcher: Launcher, servers: ServerUrls, running = slices): Promise<Wiring> {
  const prefix = `filmhold-test-${randomBytes(4).toString('hex')}`;
  const settings = siteSettings({
    PATH: process.env.PATH,
    PORT: String(await launcher.portFor('gateway')),
    FILMHOLD_PREFIX: prefix,
    ADMIN_EMAILS: 'admin@example.org',
    TRUSTED_PROXY_HOPS: '1',
  });
  const store = new URL(servers.S3_URL ?? '');
  store.pathname = prefix;
  const site = { settings, servers: { ...servers, S3_URL: store.href }, running, hot: [] };
  const wiring = await startSite(launcher, site);
  publishRunFile(launcher, wiring, running);
  return wiring;
}

/** Saves a failed test's logs before its data folder is deleted. */
export async function keepLogs(launcher: Launcher, name: string): Promise<void> {
  const kept = join(ROOT, 'test-results', name);
  await rm(kept, { recursive: true, force: true });
  await cp(join(launcher.folder, 'logs'), kept, { recursive: true });
  console.log(`The site's logs are in ${kept}`);
}
