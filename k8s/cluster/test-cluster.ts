import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { step } from '@filmhold/tools/bootstrap/progress';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { findProgram, run } from '@filmhold/tools/bootstrap/run';
import { stopRequested, unlessStopped } from '@filmhold/tools/bootstrap/stop-signal';
import { installedTool } from '@filmhold/tools/installed-tool';
import { findOrInstallChromium } from '@filmhold/tools/verify/chromium';
import { isolateBuildah, loadImage } from './image-store.ts';
import { hasCgroupV1 } from './node/cgroups.ts';
import { enterOf, startNode } from './node/start-node.ts';
import { installPrograms, type Programs } from './programs.ts';
import { buildSiteImages } from './site-images.ts';
import { buildStandIns } from './stand-ins/build-stand-ins.ts';
import { writeFiles } from './write-files.ts';

const KEPT_LOGS = join(ROOT, 'test-results/cluster-logs');

function requireSuitableMachine(): void {
  const isDebian = process.arch === 'x64' && findProgram(['apt-get']) !== undefined;
  if (process.getuid?.() === 0 && isDebian && hasCgroupV1()) return;
  throw new Problem('The cluster test needs root on x86-64 Debian, with cgroup v1. See docs/kubernetes.md.');
}

async function supplyImages(folder: string, programs: Programs): Promise<void> {
  isolateBuildah(folder, programs.buildah);
  const images = await buildStandIns(folder, programs);
  for await (const image of buildSiteImages(folder)) images.push(image);
  await step('Loading the images into the node', async () => {
    for (const image of images) await loadImage(folder, image);
  });
}

async function demonstrate(folder: string, chromium: string): Promise<boolean> {
  const variables = [`FILMHOLD_DATA=${folder}`, `CHROMIUM_PATH=${chromium}`, `NODE_EXTRA_CA_CERTS=${folder}/site.crt`];
  const playwright = [installedTool('playwright'), 'test', '--config=k8s/test/cluster', '--forbid-only'];
  return (await run(enterOf(folder), [...variables, ...playwright], { cwd: ROOT, show: true })).ok;
}

async function keepLogs(folder: string): Promise<void> {
  if (existsSync(enterOf(folder))) {
    const { output } = await run(enterOf(folder), ['kubectl', 'describe', 'pods', '--all-namespaces']);
    writeFiles(folder, { 'logs/pods.txt': output });
  }
  await rm(KEPT_LOGS, { recursive: true, force: true });
  for (const logs of ['logs', 'var/log/pods'].map((name) => join(folder, name)).filter(existsSync)) {
    await cp(logs, KEPT_LOGS, { recursive: true });
  }
  console.log(`The cluster's logs are in ${KEPT_LOGS}`);
}

async function runOnNewCluster(keep: boolean): Promise<{ ok: boolean; figures: string }> {
  const programs = await unlessStopped(installPrograms());
  const chromium = await unlessStopped(findOrInstallChromium());

  await using cleanUp = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), 'filmhold-cluster-'));
  cleanUp.defer(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
  writeFiles(folder, { 'figures.txt': '' });

  let ok = false;
  try {
    await unlessStopped(step('Starting the cluster', () => startNode(folder, programs, cleanUp)));
    await unlessStopped(supplyImages(folder, programs));
    ok = await unlessStopped(demonstrate(folder, chromium));
  } catch (error) {
    console.error(error instanceof Problem ? error.message : error);
  }
  if (!ok) await keepLogs(folder);
  if (keep) {
    console.log(`The cluster stays until Ctrl-C. Look into it with: ${enterOf(folder)} kubectl get pods -A`);
    await stopRequested();
  }
  return { ok, figures: readFileSync(join(folder, 'figures.txt'), 'utf8') };
}

export async function testCluster({ keep = false }: { keep?: boolean }): Promise<void> {
  requireSuitableMachine();
  const { ok, figures } = await runOnNewCluster(keep);
  console.log(`\n${figures}The cluster test ${ok ? 'passed' : 'failed'} in ${Math.round(process.uptime())} s.`);
  process.exitCode = ok ? 0 : 1;
}
