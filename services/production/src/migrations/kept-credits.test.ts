import { expect, test } from 'vitest';
import { service } from '../../test/production.ts';
import { keptInNameOf } from '../hiring/index.ts';

test('the credits in an owner’s name are found without reading every hire', async () => {
  await service.rerunMigration('16-kept-credits');
  const { queryPlanner } = await service.db
    .collection('hires')
    .find(keptInNameOf('0'.repeat(24)))
    .explain();
  expect(JSON.stringify(queryPlanner.winningPlan)).toContain('IXSCAN');
});
