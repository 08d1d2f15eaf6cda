import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { addColleague, applied, decide, service } from '../test/production.ts';

test('managers hear of every change to an application, and the applicant never of a shortlisting', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  const times = (length, changed, ids = {}) => Array.from({ length }, () => ({ changed, productionId, ...ids }));
  await decide(producer, applicationId, 'shortlisted');
  expect(await service.liveChanges(worker.id)).toEqual(times(1, 'own-applications'));

  await decide(producer, applicationId, 'hired');
  await service.ok('DELETE /api/applications/:id', { as: worker, params: { id: applicationId } });
  expect(await service.liveChanges(producer.id)).toEqual(times(4, 'own-productions', { applicationId }));
  expect(await service.liveChanges(worker.id)).toEqual(times(3, 'own-applications'));
});

test('a colleague hears of joining and of being removed', async () => {
  const [{ producer, productionId }, colleague] = [await applied(), newUser()];
  await addColleague(colleague, producer, productionId);
  const params = { id: productionId, userId: colleague.id };
  await service.ok('DELETE /api/production/:id/managers/:userId', { as: producer, params });
  const change = { changed: 'own-productions', productionId };
  expect(await service.liveChanges(colleague.id)).toEqual([change, change]);
});
