import { Problem } from '../../../bootstrap/problem.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { slices } from '../../slices.ts';
import { buildSlices } from '../../stack/build/build-slices.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { startServers } from '../../stack/servers/start-servers.ts';
import { runBrowserTests } from './browser-tests.ts';
import { type Outcome, outcomeOf, summarize } from './outcome.ts';
import { gateScope, type Scope, suiteScope } from './scope.ts';
import { runStaticChecks } from './static-checks.ts';
import { isSpec, type Suite } from './test-files.ts';
import { runVitest } from './vitest.ts';

/** A service that is starved of CPU rightly refuses a rush, so this test gets the cores to itself. */
const isRush = (path: string): boolean => path.endsWith('/rush.system.test.ts');

function couldNotRun(title: string, error: unknown): Outcome {
  console.error(error instanceof Problem ? error.message : error);
  return outcomeOf(title, false);
}

function buildAll(): Promise<Outcome> {
  return buildSlices(slices).then(
    () => outcomeOf('Builds', true),
    (error: unknown) => couldNotRun('Builds', error),
  );
}

/** Each stage that can run does, whatever the earlier ones found, so that one run shows all that is wrong. */
async function runStages({ folders, suites, files }: Scope, launcher: Launcher): Promise<Outcome[]> {
  const specs = files.filter(isSpec);
  const starting = startServers(launcher, { keepData: false });
  const vitest = async (paths: string[]): Promise<Outcome[]> =>
    paths.length > 0 ? [await runVitest(paths, await starting, launcher.folder)] : [];

  // Vitest spends much of its time waiting for the servers, so the builds run beside it.
  const checking = runStaticChecks(folders);
  const [checks, builds, tests, servers] = await Promise.all([
    checking,
    specs.length > 0 ? checking.then(buildAll) : undefined,
    vitest(files.filter((path) => !isSpec(path) && !isRush(path))),
    starting,
  ]);
  const outcomes = [...checks, ...(builds ? [builds] : []), ...tests, ...(await vitest(files.filter(isRush)))];
  if (builds && !builds.failed) {
    const browserTests = runBrowserTests(specs, suites, servers, launcher);
    outcomes.push(await browserTests.catch((error: unknown) => couldNotRun('Browser tests', error)));
  }
  return outcomes;
}

async function runAndReport(scope: Scope): Promise<void> {
  await using launcher = await openScratchLauncher();
  const { ok, text } = summarize(await unlessStopped(runStages(scope, launcher)));
  console.log(`\n${text}`);
  process.exitCode = ok ? 0 : 1;
}

export async function test(suite: Suite, { only: [workspace, ...others] = [] }: { only?: string[] }): Promise<void> {
  if (others.length > 0) throw new Problem('Name one workspace with --only.');
  await runAndReport(suiteScope(suite, workspace));
}

export const testGate = (): Promise<void> => runAndReport(gateScope());
