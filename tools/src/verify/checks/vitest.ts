import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { readJson } from '../../json-file.ts';
import type { ServerUrls } from '../../stack/servers/server.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

interface Report extends Record<'numTotalTests' | 'numPassedTests' | 'numFailedTests', number> {
  testResults: { assertionResults: { fullName: string; failureMessages: string[] }[] }[];
}

function failuresIn({ testResults }: Report): string[] {
  const tests = testResults.flatMap(({ assertionResults }) => assertionResults);
  return tests.flatMap(({ fullName, failureMessages }) =>
    failureMessages.slice(0, 1).map((message) => `${fullName}: ${message.split('\n')[0]}`),
  );
}

export async function runVitest(files: string[], servers: ServerUrls, scratch: string): Promise<Outcome> {
  const reportFile = join(scratch, 'vitest.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportFile}`];
  const args = ['run', ...files, '--allowOnly=false', ...reporters];
  // Many tests start processes, which would each compile the same libraries.
  const env = { ...servers, NODE_COMPILE_CACHE: join(scratch, 'compile-cache') };
  const { ok } = await run(installedTool('vitest'), args, { cwd: ROOT, env, show: true });
  const report = readJson<Report>(reportFile);
  if (!report) return outcomeOf('Vitest', false);
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = report;
  return outcomeOf('Vitest', ok, { passed, failed, skipped: total - passed - failed, failures: failuresIn(report) });
}
