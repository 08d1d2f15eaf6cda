import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { type Db, MongoClient } from 'mongodb';
import type { Installation } from '../../operator/installation.ts';
import { localInstallation } from '../../operator/local-installation.ts';
import { slices, slicesNamed } from '../../slices.ts';
import { buildSlices } from '../../stack/build/build-slices.ts';
import type { DemoSite } from '../../stack/demo/accounts.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { answers } from '../../stack/launcher/ports.ts';
import { startServers } from '../../stack/servers/start-servers.ts';
import { memorySettings } from '../../stack/site/memory-settings.ts';
import { publishRunFile } from '../../stack/site/run-file.ts';
import { siteSettings } from '../../stack/site/site-settings.ts';
import { sliceEnvironment, urlOf } from '../../stack/site/slice-environment.ts';
import { startSite } from '../../stack/site/start-site.ts';

export const SCRIPTS_ONLY = { gateway: 'scripts-only-gateway', shell: 'scripts-only-shell' };

export interface BenchSite extends DemoSite {
  /** A second gateway to the same services, with its cache off. */
  uncachedUrl: string;
  /** Starts another gateway and shell, whose pages have no HTML of their own and wait for their scripts. */
  startScriptsOnly: () => Promise<string>;
  baselineUrl: string;
  baselineDb: Db;
  installation: Installation;
  pidOf: (slice: string) => number | undefined;
}

async function startBeside(launcher: Launcher, name: string, script: string, env: NodeJS.ProcessEnv): Promise<string> {
  const port = await launcher.portFor(name);
  const url = `http://127.0.0.1:${port}`;
  const program = { name, layer: 3, file: process.execPath, args: [script], isReady: () => answers(`${url}/readyz`) };
  await launcher.supervisor.start({
    ...program,
    env: { ...env, NODE_ENV: 'production', PORT: String(port), METRICS_PORT: '0' },
  });
  return url;
}

/** Starts a temporary site, so that a benchmark never loads a real one. Logging and rate limits stay on. */
export async function startBenchSite(launcher: Launcher): Promise<BenchSite> {
  const [servers] = await Promise.all([startServers(launcher, { keepData: false }), buildSlices(slices)]);
  const prefix = `filmhold-bench-${randomBytes(4).toString('hex')}`;
  const port = String(await launcher.portFor('gateway'));
  const settings = siteSettings({
    PATH: process.env.PATH,
    PORT: port,
    FILMHOLD_PREFIX: prefix,
    TRUSTED_PROXY_HOPS: '1',
  });
  const wiring = await startSite(launcher, { settings, servers, running: slices, hot: [] });
  publishRunFile(launcher, wiring, slices);

  /** Starts a second process of a slice, with some of its settings changed. */
  function startAnother(name: string, sliceName: string, changes: NodeJS.ProcessEnv): Promise<string> {
    const [own] = slicesNamed([sliceName]).map((slice) => sliceEnvironment(slice, wiring));
    const bundle = join(launcher.folder, 'builds', sliceName, 'server/main.js');
    return startBeside(launcher, name, bundle, { ...memorySettings, ...own, ...changes });
  }

  async function startScriptsOnly(): Promise<string> {
    const GATEWAY_URL = `http://127.0.0.1:${await launcher.portFor(SCRIPTS_ONLY.gateway)}`;
    const SHELL_URL = await startAnother(SCRIPTS_ONLY.shell, 'shell', { GATEWAY_URL, PAGE_RENDER_TIMEOUT_MS: '0' });
    return startAnother(SCRIPTS_ONLY.gateway, 'gateway', { SHELL_URL });
  }

  const { MONGODB_URL = '', MAILPIT_URL = '' } = servers;
  const client = new MongoClient(MONGODB_URL);
  launcher.afterStop(() => client.close());
  const baselineDb = client.db(`${prefix}_baseline`);
  return {
    url: urlOf(wiring, 'gateway'),
    uncachedUrl: await startAnother('uncached-gateway', 'gateway', { REPLY_CACHE_MB: '0' }),
    startScriptsOnly,
    baselineUrl: await startBeside(launcher, 'baseline', join(import.meta.dirname, 'baseline-server.ts'), {
      MONGODB_URL,
      MONGODB_DATABASE: baselineDb.databaseName,
    }),
    baselineDb,
    inboxUrl: MAILPIT_URL,
    password: `Aa1!${randomBytes(8).toString('hex')}`,
    installation: localInstallation(launcher.folder),
    pidOf: (slice) => launcher.supervisor.pidOf(slice),
  };
}
