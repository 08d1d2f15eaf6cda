import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { readJson } from '../../json-file.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import type { ServerUrls } from '../../stack/servers/server.ts';
import { keepLogs, startFreshSite } from '../../stack/site/start-fresh-site.ts';
import { findOrInstallChromium } from './chromium.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { type Suite, SYSTEM_TAGS } from './test-files.ts';
import { installWebKit } from './webkit.ts';

const BROWSER_TESTS = 'Browser tests';

interface Report {
  stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
}

function filterFor(suites: Suite[]): string[] {
  const systemTests = String.raw`${SYSTEM_TAGS}|\.system\.spec\.ts`;
  if (!suites.includes('system')) return [`--grep-invert=${systemTests}`];
  return suites.includes('quick') ? [] : [`--grep=${systemTests}`];
}

/** Starts a new site, and runs on it the tests in `specs` that belong to one of the suites. */
export async function runBrowserTests(
  specs: string[],
  suites: Suite[],
  servers: ServerUrls,
  launcher: Launcher,
): Promise<Outcome> {
  if (specs.some((path) => path.startsWith('e2e/webkit/'))) await installWebKit();
  const [chromium] = await Promise.all([findOrInstallChromium(), startFreshSite(launcher, servers)]);

  const reportFile = join(launcher.folder, 'playwright.json');
  const selection = [...specs, ...filterFor(suites)];
  const args = ['test', '--config=e2e/playwright.config.ts', '--reporter=list,json', '--forbid-only', ...selection];
  const env = { FILMHOLD_DATA: launcher.folder, CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  const { ok } = await run(installedTool('playwright'), args, { cwd: ROOT, env, show: true });
  if (!ok) await keepLogs(launcher, 'stack-logs');

  const stats = readJson<Report>(reportFile)?.stats;
  if (!stats) return outcomeOf(BROWSER_TESTS, false);
  const { expected, flaky, unexpected, skipped } = stats;
  return outcomeOf(BROWSER_TESTS, ok, { passed: expected + flaky, failed: unexpected, skipped });
}
