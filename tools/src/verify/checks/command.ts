import { Problem } from '../../../bootstrap/problem.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import { slices } from '../../slices.ts';
import { buildSlices } from '../../stack/build/build-slices.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { startServers } from '../../stack/servers/start-servers.ts';
import { runBrowserTests } from './browser-tests.ts';
import { type Outcome, outcomeOf, summarize } from './outcome.ts';
import { gateScope, mainScope, type Scope, systemScope, workspaceScope } from './scope.ts';
import { runStaticChecks } from './static-checks.ts';
import { runVitest } from './vitest.ts';
import { installWebKit } from './webkit.ts';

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
async function runStages(scope: Scope, launcher: Launcher): Promise<Outcome[]> {
  const starting = startServers(launcher, { keepData: false });
  // Vitest spends much of its time waiting for the servers, so the builds run beside it.
  const checking = runStaticChecks(scope);
  const [outcomes, builds, vitest, servers] = await Promise.all([
    checking,
    scope.browserTests ? checking.then(buildAll) : undefined,
    starting.then((urls) => runVitest(scope.tests, urls, launcher.folder)),
    starting,
  ]);
  outcomes.push(...(builds ? [builds] : []), vitest);
  if (scope.testsAlone) outcomes.push(await runVitest(scope.testsAlone, servers, launcher.folder));
  if (scope.browserTests && !builds?.failed) {
    if (scope.needsWebKit) await installWebKit();
    const browserTests = runBrowserTests(scope.browserTests, servers, launcher);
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

export async function test({ only: [workspace, ...others] = [] }: { only?: string[] }): Promise<void> {
  if (others.length > 0) throw new Problem('Name one workspace with --only.');
  await runAndReport(workspace === undefined ? mainScope : workspaceScope(workspace));
}

export const testSystem = (): Promise<void> => runAndReport(systemScope);

export const testGate = (): Promise<void> => runAndReport(gateScope);
