export interface Outcome {
  title: string;
  passed: number;
  failed: number;
  skipped: number;
  /** A line about each failed test, since a later stage's output buries the runner's own. */
  failures: string[];
}

/** A runner can fail with no failed test, as when a file does not load. That counts as one failure. */
export function outcomeOf(title: string, exitedWell: boolean, counts: Partial<Outcome> = {}): Outcome {
  const { passed = 0, failed = 0, skipped = 0, failures = [] } = counts;
  return { title, passed, skipped, failures, failed: exitedWell ? failed : Math.max(failed, 1) };
}

export function summarize(outcomes: Outcome[]): { ok: boolean; text: string } {
  const total = (kind: 'passed' | 'failed' | 'skipped'): number => outcomes.reduce((sum, each) => sum + each[kind], 0);
  const lines = outcomes.flatMap(({ title, failed, failures }) => [
    `${failed ? '✗' : '✓'} ${title}`,
    ...failures.map((line) => `    ${line}`),
  ]);
  if (total('passed') + total('failed') === 0) lines.push('✗ No test ran');
  lines.push(
    `${total('passed')} passed, ${total('failed')} failed${total('skipped') ? `, ${total('skipped')} skipped` : ''}`,
  );
  return { ok: total('passed') > 0 && total('failed') === 0, text: lines.join('\n') };
}
