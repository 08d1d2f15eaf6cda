import { cpus, loadavg } from 'node:os';
import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { backEnd } from '../../slices.ts';
import { buildSlices } from '../../stack/build/build-slices.ts';
import { signUp } from '../../stack/demo/accounts.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { startServers } from '../../stack/servers/start-servers.ts';
import { urlOf } from '../../stack/site/slice-environment.ts';
import { startFreshSite } from '../../stack/site/start-fresh-site.ts';
import { describeFigure, type Figure } from './figures.ts';
import { largestPictures, measureUploads } from './largest-pictures.ts';

async function measure(launcher: Launcher): Promise<Figure[]> {
  const [servers] = await Promise.all([startServers(launcher, { keepData: false }), buildSlices(backEnd)]);
  const url = urlOf(await startFreshSite(launcher, servers, backEnd), 'gateway');
  const site = { url, inboxUrl: servers.MAILPIT_URL ?? '', password: 'Opdigtet-kode-1!' };
  const member = await signUp(site, { fname: 'Opdigtet', lname: 'Plakat', email: 'plakat@example.org', trade: '' });
  const figures: Figure[] = [];
  for (const kind of largestPictures) {
    figures.push(
      ...(await step(kind.name, () => measureUploads(member, launcher.supervisor.pidOf('upload') ?? 0, kind))),
    );
  }
  return figures;
}

/** A failed upload fails the run. A missed target is only reported. */
export async function benchUploads(): Promise<void> {
  const load = loadavg()[0]?.toFixed(1);
  await using launcher = await openScratchLauncher();
  const figures = await unlessStopped(measure(launcher));
  console.log(
    `\n${cpus().length} × ${cpus()[0]?.model}, load ${load} at the start\n\n${figures.map(describeFigure).join('\n')}`,
  );
}
