import { existsSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { type Slice, slices } from '../../slices.ts';
import { copyNewestBuild } from '../build/build-slices.ts';
import type { Launcher } from '../launcher/launcher.ts';
import { answers } from '../launcher/ports.ts';
import type { Program } from '../launcher/supervisor.ts';
import type { ServerUrls } from '../servers/server.ts';
import { type Invocation, publishInvocations } from './invocations.ts';
import { memorySettings } from './memory-settings.ts';
import type { SiteSettings } from './site-settings.ts';
import { sliceEnvironment, urlOf, type Wiring } from './slice-environment.ts';

export interface Site {
  settings: SiteSettings;
  servers: ServerUrls;
  running: Slice[];
  /** These slices run from source. The others run from their builds. */
  hot: Slice[];
}

/** Lets the copied bundles load as modules, and find the native packages that they leave out. */
async function prepareBuildsFolder(builds: string): Promise<void> {
  await mkdir(builds, { recursive: true });
  await writeFile(join(builds, 'package.json'), '{ "type": "module" }\n');
  await rm(join(builds, 'node_modules'), { force: true });
  // npm may have put an installed package's dependencies in any folder above it.
  const searched = createRequire(import.meta.url).resolve.paths('sharp');
  const modules = searched?.find((folder) => existsSync(join(folder, 'sharp')));
  if (!modules) throw new Problem('The npm package sharp is missing. Install Filmhold again.');
  await symlink(modules, join(builds, 'node_modules'));
}

function programOf(slice: Slice, wiring: Wiring, hot: Slice[], builds: string): Program {
  const copy = join(builds, slice.name);
  const isHot = hot.includes(slice);
  const hotReload = slice.kind === 'gateway' ? hot.length > 0 : isHot && slice.kind === 'front-end';
  return {
    name: slice.name,
    // The gateway stops first, so that no request is sent to a stopped service.
    layer: slice.kind === 'gateway' ? 3 : 2,
    file: process.execPath,
    env: {
      ...(!isHot && memorySettings),
      ...sliceEnvironment(slice, wiring),
      NODE_ENV: isHot ? 'development' : 'production',
      HOT_RELOAD: hotReload ? 'true' : undefined,
    },
    isReady: () => answers(`${urlOf(wiring, slice.name)}/readyz`),
    ...(isHot
      ? { args: [slice.entry], cwd: slice.folder }
      : { args: [join(copy, 'server/main.js')], prepare: () => copyNewestBuild(slice, copy) }),
  };
}

/** An invocation is written to disk, so it leaves out the launcher's other variables, which may hold secrets. */
function invocationOf(slice: Slice, wiring: Wiring, hot: Slice[], builds: string): Invocation {
  const { ADMIN_EMAILS, MAIL_FROM, CONTACT_EMAIL } = wiring.settings.env;
  const settings = { ...wiring.settings, env: { ADMIN_EMAILS: ADMIN_EMAILS ?? '', MAIL_FROM, CONTACT_EMAIL } };
  const { file, args, env } = programOf(slice, { ...wiring, settings }, hot, builds);
  return { file, args, env };
}

/** Resolves once every process answers. */
export async function startSite(launcher: Launcher, { settings, servers, running, hot }: Site): Promise<Wiring> {
  const ports: Wiring['ports'] = { gateway: settings.port, metrics: await launcher.portFor('metrics') };
  for (const { name } of slices) ports[name] ??= await launcher.portFor(name);
  const wiring = { settings, servers, secrets: launcher.secrets, ports };
  const builds = join(launcher.folder, 'builds');
  await prepareBuildsFolder(builds);
  const services = running.filter(({ kind }) => kind === 'service');
  publishInvocations(
    launcher,
    Object.fromEntries(services.map((slice) => [slice.name, invocationOf(slice, wiring, hot, builds)])),
  );

  const start = (slice: Slice): Promise<void> => launcher.supervisor.start(programOf(slice, wiring, hot, builds));
  await step(`Starting ${running.map(({ name }) => name).join(', ')}`, async () => {
    // The shell reads the remotes' routes as it starts, and the gateway opens the site.
    const last = running.filter(({ name }) => name === 'shell' || name === 'gateway');
    await Promise.all(running.filter((slice) => !last.includes(slice)).map(start));
    await Promise.all(last.map(start));
  });
  return wiring;
}
