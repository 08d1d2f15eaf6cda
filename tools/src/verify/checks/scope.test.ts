import { expect, test } from 'vitest';
import { slices } from '../../slices.ts';
import { CONTRACT_CHECKS, gateScope, suiteScope } from './scope.ts';

test("a slice's scope has its own files and the specs that cover it, in the suite that is asked for", () => {
  const [quick, system] = [suiteScope('quick', 'mail'), suiteScope('system', 'services/mail')];
  expect([quick.folders, system.folders]).toEqual([['services/mail'], []]);
  expect(quick.files).toContain('services/mail/src/sending/sending.test.ts');
  expect(quick.files).toContain('e2e/hiring/producer-applicants.spec.ts');
  expect(quick.files).not.toContain('e2e/messages/thread.spec.ts');
  expect(quick.files.filter((path) => /^services\/(?!mail)|\.system\./.test(path))).toEqual([]);
  expect(system.files).toContain('e2e/booking/offers.system.spec.ts');
  expect(system.files).not.toContain('e2e/hiring/producer-applicants.spec.ts');
  expect(() => suiteScope('quick', 'chat')).toThrow('There is no workspace "chat"');
});

test.each([...slices.map(({ workspace }) => workspace), 'packages/contracts'])(
  'the tests of %s look for breaking changes, stale reference files and calls without an access row',
  (workspace) => {
    expect(suiteScope('quick', workspace).files).toEqual(expect.arrayContaining(CONTRACT_CHECKS));
  },
);

test('the gate checks the frozen releases, the shared packages, access and the journey', () => {
  expect(gateScope().files).toEqual(
    expect.arrayContaining([
      ...CONTRACT_CHECKS,
      'tools/src/verify/frozen/frozen-data.system.test.ts',
      'packages/service-kit/src/events/events.test.ts',
      'e2e/guards/access.system.spec.ts',
      'e2e/journey.spec.ts',
    ]),
  );
});
