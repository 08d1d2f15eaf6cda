import { expect, test } from 'vitest';
import { outcomeOf, summarize } from './outcome.ts';

const vitest = outcomeOf('Vitest', true, { passed: 5 });

test('the closing line adds up the runners', () => {
  const outcomes = [outcomeOf('Lint', true), vitest, outcomeOf('Browser', true, { passed: 2 })];
  expect(summarize(outcomes)).toEqual({ ok: true, text: '✓ Lint\n✓ Vitest\n✓ Browser\n7 passed, 0 failed' });
});

test('a stage that fails without a failed test fails the run', () => {
  expect(summarize([outcomeOf('Lint', false), vitest])).toEqual({
    ok: false,
    text: '✗ Lint\n✓ Vitest\n5 passed, 1 failed',
  });
});

test('a failed test is named under its stage', () => {
  const failing = outcomeOf('Vitest', false, { failed: 1, failures: ['a backup: Test timed out'] });
  expect(summarize([failing]).text).toBe('✗ Vitest\n    a backup: Test timed out\n0 passed, 1 failed');
});

test('a run of no tests fails', () => {
  expect(summarize([outcomeOf('Vitest', true)]).ok).toBe(false);
});
