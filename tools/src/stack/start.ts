import { join } from 'node:path';
import { Problem } from '../../bootstrap/problem.js';
import { IS_PACKAGE } from '../../bootstrap/root.js';
import { stopRequested } from '../../bootstrap/stop-signal.js';
import { type Slice, slices, slicesNamed } from '../slices.ts';
import { buildSlices, hasBuild } from './build/build-slices.ts';
import { ADMIN_EMAIL } from './demo/data/people.ts';
import { type Launcher, openLauncher } from './launcher/launcher.ts';
import { assertCanListen } from './launcher/ports.ts';
import { startServers } from './servers/start-servers.ts';
import { restartOnChange } from './site/restart-on-change.ts';
import { publishRunFile } from './site/run-file.ts';
import { type SiteSettings, siteSettings } from './site/site-settings.ts';
import { urlOf, type Wiring } from './site/slice-environment.ts';
import { startSite } from './site/start-site.ts';

export type StartOptions = { demo?: boolean; without?: string[]; build: boolean };

function withDemoAdmin(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (env.SMTP_URL && !env.MAILPIT_URL) {
    throw new Problem('The demo reads its sign-up mails in Mailpit. Unset SMTP_URL, or set MAILPIT_URL too.');
  }
  return { ...env, ADMIN_EMAILS: [env.ADMIN_EMAILS, ADMIN_EMAIL].filter(Boolean).join() };
}

async function addDemo(wiring: Wiring): Promise<string[]> {
  const { fillSite } = await import('./demo/fill-site.ts');
  // The password is generated, since the site may be open to others and one of the accounts is an admin.
  const password = `Demo1!${wiring.secrets.token('demo').slice(0, 10)}`;
  return fillSite({ url: urlOf(wiring, 'gateway'), inboxUrl: wiring.servers.MAILPIT_URL ?? '', password });
}

async function bringUp(launcher: Launcher, settings: SiteSettings, options: StartOptions, hot: Slice[]): Promise<void> {
  const leftOut = slicesNamed(options.without ?? []);
  const running = slices.filter((slice) => !leftOut.includes(slice));
  const isBuilt = (slice: Slice): boolean => IS_PACKAGE || (!options.build && hasBuild(slice));
  const toBuild = running.filter((slice) => !hot.includes(slice) && !isBuilt(slice));
  await assertCanListen(settings.port, settings.host);

  const [servers] = await Promise.all([startServers(launcher, { keepData: true }), buildSlices(toBuild)]);
  const wiring = await startSite(launcher, { settings, servers, running, hot });
  for (const slice of running) if (hot.includes(slice)) restartOnChange(launcher.supervisor, slice);
  const logins = options.demo ? await addDemo(wiring) : [];
  publishRunFile(launcher, wiring, running);

  const lines = [
    `Site         ${settings.publicUrl}`,
    ...(servers.MAILPIT_URL ? [`Inbox        ${servers.MAILPIT_URL}`] : []),
    `Logs         ${join(launcher.folder, 'logs')}`,
    ...logins,
  ];
  console.log(`\nFilmhold is running. Ctrl-C stops it.\n\n${lines.map((line) => `  ${line}\n`).join('')}`);
}

async function runUntilStopped(options: StartOptions, hot: Slice[]): Promise<void> {
  const settings = siteSettings(options.demo ? withDemoAdmin(process.env) : process.env);
  await using launcher = await openLauncher(settings.dataFolder);
  await Promise.race([bringUp(launcher, settings, options, hot).then(stopRequested), stopRequested()]);
  console.log('\nStopping…');
}

export function start(options: StartOptions): Promise<void> {
  return runUntilStopped(options, []);
}

export function dev(options: StartOptions & { only?: string[] }): Promise<void> {
  const chosen = options.only ? slicesNamed(options.only) : slices;
  // The shell supplies React to the remotes, and only React's development build can swap a component.
  const needsShell = chosen.some(({ kind }) => kind === 'front-end');
  return runUntilStopped(options, needsShell ? [...chosen, ...slicesNamed(['shell'])] : chosen);
}
