import { Problem } from '../../bootstrap/problem.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import { BROWSER_TESTS, runBrowserTests } from '../checks/browser-tests.ts';
import { type Outcome, outcomeOf, summarize } from '../checks/outcome.ts';
import { type Scope, scopeOf } from '../checks/scope.ts';
import { runStaticChecks } from '../checks/static-checks.ts';
import { runVitest } from '../checks/vitest.ts';
import type { Launcher } from '../launcher/launcher.ts';
import { openScratchLauncher } from '../launcher/scratch-launcher.ts';
import type { Options } from '../options.ts';
import { startServers } from '../servers/start-servers.ts';

function couldNotRun(error: unknown): Outcome {
  console.error(error instanceof Problem ? error.message : error);
  return outcomeOf(BROWSER_TESTS, false);
}

/** Every stage runs whatever the earlier ones found, so that one run shows all that is wrong. */
async function runStages(scope: Scope, launcher: Launcher): Promise<Outcome[]> {
  const [outcomes, servers] = await Promise.all([runStaticChecks(scope), startServers(launcher, { keepData: false })]);
  if (scope.code) outcomes.push(await runVitest(scope.code, servers, launcher.folder));
  if (scope.browserTests)
    outcomes.push(await runBrowserTests(scope.browserTests, servers, launcher).catch(couldNotRun));
  return outcomes;
}

export async function test({ only = [] }: Options): Promise<void> {
  if (only.length > 1) throw new Problem('Name one workspace with --only.');
  const scope = scopeOf(only[0]);
  await using launcher = await openScratchLauncher();
  const { ok, text } = summarize(await unlessStopped(runStages(scope, launcher)));
  console.log(`\n${text}`);
  process.exitCode = ok ? 0 : 1;
}
