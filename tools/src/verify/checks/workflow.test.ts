import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../../../bootstrap/root.js';
import { gateScope } from './scope.ts';

const FOLDER = join(ROOT, '.github/workflows');
const workflows = readdirSync(FOLDER).map((name) => parse(readFileSync(join(FOLDER, name), 'utf8')));
const stepThatRuns = (job, command) => job.steps.findIndex(({ run }) => run?.includes(command));

test("an image is pushed only after the gate and the slice's own tests have passed", () => {
  const pushing = workflows.flatMap(({ jobs }) =>
    Object.values(jobs).flatMap((job) => (stepThatRuns(job, 'npm run images') >= 0 ? { job, gate: jobs.gate } : [])),
  );
  expect(pushing).not.toEqual([]);
  for (const { job, gate } of pushing) {
    expect(job.needs).toContain('gate');
    expect(gate.steps).toContainEqual({ run: 'npm run test:gate' });
    expect(gate.steps[0].with['fetch-depth']).toBe(0);
    expect(job.steps.slice(0, stepThatRuns(job, 'npm run images'))).toContainEqual({
      run: 'npm test -- --only "$SLICE"',
    });
    // Each of these lets a job go on after a failure.
    expect(JSON.stringify([job, gate])).not.toMatch(/continue-on-error|(always|cancelled|failure)\(\)/);
  }
});

test.each([
  'tools/src/verify/frozen/breaking-changes.test.ts',
  'tools/src/verify/frozen/frozen-data.system.test.ts',
  'tools/src/verify/reference/reference-files.test.ts',
  'packages/service-kit/src/events/events.test.ts',
  'e2e/guards/access/table.test.ts',
  'e2e/guards/access.system.spec.ts',
  'e2e/journey.spec.ts',
])('the gate runs %s', (file) => {
  const filters = file.endsWith('.spec.ts') ? gateScope.browserTests : gateScope.tests;
  expect(existsSync(join(ROOT, file))).toBe(true);
  expect(filters.filter((filter) => file.startsWith(filter))).not.toEqual([]);
  expect(filters.filter((filter) => filter.startsWith('--'))).toEqual([]);
});
