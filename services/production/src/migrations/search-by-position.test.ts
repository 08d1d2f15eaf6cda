import { newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { listed, publish, service, timePasses } from '../../test/production.ts';

const [JANUARY, JUNE] = ['2041-01-07', '2041-06-02'];

test('a production of 0.2.0 is searched by position, and a daily mail that was waiting is still sent', async () => {
  await service.ok('POST /api/alerts', { as: newUser(), body: { q: 'klipper', frequency: 'daily' } });
  const positions = [{ role: 'fotograf' }, { role: 'klipper', days: [JUNE] }];
  const _id = await publish(newUser(), { shootDays: [JANUARY], positions });
  await service.runTimers();
  const productions = service.db.collection('productions');
  const today = await productions.findOne({ _id });
  await productions.createIndex({ 'openRuns.last': 1, 'openRuns.first': 1 }, { sparse: true });
  await productions.updateOne(
    { _id },
    {
      $set: { openRuns: [{ first: JANUARY, last: JANUARY, roles: ['fotograf'] }] },
      $push: { searchTokens: { $each: ['klipper', '#role:klipper'] } },
      $unset: { openings: true },
    },
  );
  await service.db.collection('alert_matches').updateMany({}, { $unset: { roles: true } });

  for (let run = 0; run < 2; run++) await service.rerunMigration('15-search-by-position');
  expect(await productions.findOne({ _id })).toEqual(today);
  expect(JSON.stringify(await productions.indexes())).not.toContain('openRuns');
  expect(await listed({ q: 'klipper', to: JANUARY })).toEqual([]);
  expect(await listed({ q: 'klipper', from: JUNE })).toEqual([_id]);
  await timePasses(25 * HOUR);
  expect(await service.emitted('alert.matched')).toMatchObject([{ productions: [{ productionId: _id }] }]);
});
