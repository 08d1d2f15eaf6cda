import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { readJson } from '../../json-file.ts';
import { slices } from '../../slices.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import type { ServerUrls } from '../../stack/servers/server.ts';
import { keepLogs, startFreshSite } from '../../stack/site/start-fresh-site.ts';
import { findOrInstallChromium } from './chromium.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

const BROWSER_TESTS = 'Browser tests';

interface Report {
  stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
}

/** Runs them on a new site of these slices. `selection` is Playwright's own arguments for which tests to run. */
export async function runBrowserTests(
  selection: string[],
  servers: ServerUrls,
  launcher: Launcher,
  running = slices,
): Promise<Outcome> {
  const [chromium] = await Promise.all([findOrInstallChromium(), startFreshSite(launcher, servers, running)]);

  const reportFile = join(launcher.folder, 'playwright.json');
  const args = ['test', '--config=e2e/playwright.config.ts', '--reporter=list,json', '--forbid-only', ...selection];
  const env = { FILMHOLD_DATA: launcher.folder, CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  const { ok } = await run(installedTool('playwright'), args, { cwd: ROOT, env, show: true });
  if (!ok) await keepLogs(launcher, 'stack-logs');

  const stats = readJson<Report>(reportFile)?.stats;
  if (!stats) return outcomeOf(BROWSER_TESTS, false);
  const { expected, flaky, unexpected, skipped } = stats;
  return outcomeOf(BROWSER_TESTS, ok, { passed: expected + flaky, failed: unexpected, skipped });
}
