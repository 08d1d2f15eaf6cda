import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../../../bootstrap/root.js';
import { slices } from '../../slices.ts';
import { gateScope, suiteScope } from './scope.ts';
import { describeTestFile, GATE, testFiles } from './test-files.ts';

/** `npm run test:cluster` runs these by hand. They need root and cgroup v1, and GitHub's runners have cgroup v2. */
const CLUSTER_SPECS = /^k8s\/test\/cluster\/[^/]+\.spec\.ts$/;
const files = testFiles.filter(({ path }) => !CLUSTER_SPECS.test(path));
const names = slices.map(({ name }) => name);

const isStray = ({ suites, covers }) =>
  suites.length === 0 || covers.length === 0 || covers.some((name) => ![...names, GATE].includes(name));

test('every test file has a runner and covers a slice (docs/testing.md says how a file names its slices)', () => {
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter(isStray).map(({ path }) => path)).toEqual([]);
});

test.each([
  ['e2e/hiring/new.spec.ts', ''],
  ['e2e/hiring/new.spec.ts', '// Covers: productions'],
  ['scripts/new.test.ts', ''],
  ['services/mail/src/new.spec.ts', ''],
  ['services/mail/src/new.test.js', ''],
])('%s that begins with "%s" would be found out', (path, source) => {
  expect(isStray(describeTestFile(path, source))).toBe(true);
});

const gate = gateScope();
const scopesOf = Object.fromEntries(
  names.map((name) => [
    name,
    {
      'npm test -- --only "$SLICE"': suiteScope('quick', name),
      'npm run test:system -- --only "$SLICE"': suiteScope('system', name),
      'npm run test:gate': gate,
    },
  ]),
);

const pushesImage = ({ run }) => run?.includes('npm run images');

/** Lists the tests that the workflow does not run before it pushes the image of a slice that they cover. */
function leftOut(text) {
  const { jobs } = parse(text);
  return Object.values(jobs)
    .filter(({ steps }) => steps.some(pushesImage))
    .flatMap(({ needs = [], steps }) => {
      const earlier = [...needs.flatMap((name) => jobs[name].steps), ...steps.slice(0, steps.findIndex(pushesImage))];
      return names.flatMap((slice) => {
        const scopes = earlier.flatMap((step) => ('if' in step ? [] : (scopesOf[slice][step.run] ?? [])));
        const isRun = (path, suite) => scopes.some((each) => each.suites.includes(suite) && each.files.includes(path));
        return files
          .filter(({ covers }) => covers.includes(slice) || covers.includes(GATE))
          .flatMap(({ path, suites }) => suites.flatMap((suite) => (isRun(path, suite) ? [] : `${slice}: ${path}`)));
      });
    });
}

const FOLDER = join(ROOT, '.github/workflows');
const workflows = readdirSync(FOLDER)
  .map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')])
  .filter(([, text]) => text.includes('npm run images'));

test('two workflows push images', () => {
  expect(workflows.map(([name]) => name)).toEqual(['release.yaml', 'slices.yaml']);
});

describe.each(workflows)('%s', (_, text) => {
  test('pushes an image only after every test that covers its slice has passed', () => {
    expect(leftOut(text)).toEqual([]);
    // Each of these lets a job go on after a failure.
    expect(text).not.toMatch(/continue-on-error|(always|cancelled|failure)\(\)/);
  });

  test.each([
    ['npm test -- --only "$SLICE"', 'production: e2e/hiring/producer-applicants.spec.ts'],
    ['npm run test:system -- --only "$SLICE"', 'mail: e2e/booking/offers.system.spec.ts'],
    ['npm run test:gate', 'shell: e2e/journey.spec.ts'],
  ])('would be found out if it did not run %s', (command, missed) => {
    expect(leftOut(text.replace(command, 'echo'))).toContain(missed);
  });
});
