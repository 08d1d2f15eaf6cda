import { randomBytes } from 'node:crypto';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../bootstrap/root.js';
import { run } from '../../bootstrap/run.js';
import { buildSlices } from '../build/build-slices.ts';
import { installedTool } from '../installed-tool.ts';
import { readJson } from '../json-file.ts';
import type { Launcher } from '../launcher/launcher.ts';
import type { ServerUrls } from '../servers/server.ts';
import { publishRunFile } from '../site/run-file.ts';
import { siteSettings } from '../site/site-settings.ts';
import { startSite } from '../site/start-site.ts';
import { slices } from '../slices.ts';
import { findOrInstallChromium } from './chromium.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

export const BROWSER_TESTS = 'Browser tests';
const KEPT_LOGS = join(ROOT, 'test-results/stack-logs');

interface Report {
  stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
}

/** The site is empty and has names of its own, also on servers that hold someone's data. No other setting leaks in. */
async function startFreshSite(launcher: Launcher, servers: ServerUrls): Promise<void> {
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
  const site = { settings, servers: { ...servers, S3_URL: store.href }, running: slices, hot: [] };
  publishRunFile(launcher, await startSite(launcher, site), slices);
}

export async function runBrowserTests(folder: string, servers: ServerUrls, launcher: Launcher): Promise<Outcome> {
  const [chromium] = await Promise.all([findOrInstallChromium(), buildSlices(slices)]);
  await startFreshSite(launcher, servers);

  const reportFile = join(launcher.folder, 'playwright.json');
  const args = ['test', '--config=e2e/playwright.config.ts', '--reporter=list,json', '--forbid-only', `${folder}/`];
  const env = { FILMHOLD_DATA: launcher.folder, CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  const { ok } = await run(installedTool('playwright'), args, { cwd: ROOT, env, show: true });
  if (!ok) {
    await rm(KEPT_LOGS, { recursive: true, force: true });
    await cp(join(launcher.folder, 'logs'), KEPT_LOGS, { recursive: true });
    console.log(`The site's logs are in ${KEPT_LOGS}`);
  }

  const stats = readJson<Report>(reportFile)?.stats;
  if (!stats) return outcomeOf(BROWSER_TESTS, false);
  const { expected, flaky, unexpected, skipped } = stats;
  return outcomeOf(BROWSER_TESTS, ok, { passed: expected + flaky, failed: unexpected, skipped });
}
