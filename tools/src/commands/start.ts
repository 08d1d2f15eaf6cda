import { join } from 'node:path';
import { stopRequested } from '../../bootstrap/stop-signal.js';
import { buildSlices, hasBuild } from '../build/build-slices.ts';
import { type Launcher, openLauncher } from '../launcher/launcher.ts';
import { assertCanListen } from '../launcher/ports.ts';
import type { Options } from '../main.ts';
import { startServers } from '../servers/start-servers.ts';
import { restartOnChange } from '../site/restart-on-change.ts';
import { publishRunFile } from '../site/run-file.ts';
import { type SiteSettings, siteSettings } from '../site/site-settings.ts';
import { startSite } from '../site/start-site.ts';
import { type Slice, slices, slicesNamed } from '../slices.ts';

async function bringUp(launcher: Launcher, settings: SiteSettings, options: Options, hot: Slice[]): Promise<void> {
  const leftOut = slicesNamed(options.without ?? []);
  const running = slices.filter((slice) => !leftOut.includes(slice));
  const toBuild = running.filter((slice) => !hot.includes(slice) && !(options['no-build'] && hasBuild(slice)));
  await assertCanListen(settings.port, settings.host);

  const [servers] = await Promise.all([startServers(launcher, { keepData: true }), buildSlices(toBuild)]);
  const wiring = await startSite(launcher, { settings, servers, running, hot });
  for (const slice of running) if (hot.includes(slice)) restartOnChange(launcher.supervisor, slice);
  publishRunFile(launcher, wiring, running);

  const lines = [
    `Site   ${settings.publicUrl}`,
    ...(servers.MAILPIT_URL ? [`Inbox  ${servers.MAILPIT_URL}`] : []),
    `Logs   ${join(launcher.folder, 'logs')}`,
  ];
  console.log(`\nFilmhold is running. Ctrl-C stops it.\n\n${lines.map((line) => `  ${line}\n`).join('')}`);
}

async function runUntilStopped(options: Options, hot: Slice[]): Promise<void> {
  const settings = siteSettings(process.env);
  await using launcher = await openLauncher(settings.dataFolder);
  await Promise.race([bringUp(launcher, settings, options, hot).then(stopRequested), stopRequested()]);
  console.log('\nStopping…');
}

export function start(options: Options): Promise<void> {
  return runUntilStopped(options, []);
}

export function dev(options: Options): Promise<void> {
  return runUntilStopped(options, options.only ? slicesNamed(options.only) : slices);
}
