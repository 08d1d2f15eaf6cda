import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { addColleague, applied, apply, badge, decide, publish, service } from '../../../test/production.ts';

const brief = (as, query = {}) => service.ok('GET /api/profileproductions', { as, query: { brief: true, ...query } });
const firstPosition = async (as, query) => (await brief(as, query)).productions[0].positions[0];
const idsOf = (applications) => applications.map(({ _id }) => _id);
const found = async (as, id, query) =>
  idsOf((await service.ok('GET /api/production/:id/applicants', { as, params: { id }, query })).applications);

test('a brief reply counts every application, and holds the hires and the newest, 50 in all', async () => {
  const {
    producer,
    productionId,
    applicationId: hire,
  } = await applied({ positions: [{ role: 'fotograf', count: 2 }] });
  await Promise.all(Array.from({ length: 55 }, () => apply(newUser(), productionId)));
  const newest = await apply(newUser(), productionId);
  await decide(producer, hire, 'hired');

  const { tally, applications } = await firstPosition(producer, {});
  expect(tally).toMatchObject({ alle: 57, modtaget: 56, hyret: 1, 'kan-hyres': 56, nye: 56 });
  expect(applications).toHaveLength(50);
  expect(idsOf(applications)).toEqual(expect.arrayContaining([hire, newest]));
  expect(idsOf((await firstPosition(producer, { applicationIds: hire })).applications)).toEqual([hire]);

  const page = { as: producer, params: { id: productionId }, query: { brief: true } };
  const [position] = (await service.ok('GET /api/production/:id', page)).production.positions;
  expect(position).toMatchObject({ applications: [], tally: { alle: 57 } });
});

test("naming an application to someone else's production gives nothing", async () => {
  const [own, other] = [await applied(), await applied()];
  expect((await firstPosition(own.producer, { applicationIds: other.applicationId })).applications).toEqual([]);
});

test('what a visit has seen stays new in that visit alone', async () => {
  const { producer } = await applied();
  await brief(producer, { visit: 'one' });
  expect(await badge(producer)).toBe(0);
  const [same, later] = [
    await firstPosition(producer, { visit: 'one' }),
    await firstPosition(producer, { visit: 'two' }),
  ];
  expect(same).toMatchObject({ tally: { nye: 1 }, applications: [{ isNew: true }] });
  expect(later).toMatchObject({ tally: { nye: 0 }, applications: [{ isNew: false }] });
});

test('a call that names applications marks only those as seen, and only for the caller', async () => {
  const [{ producer, productionId, applicationId }, other] = [await applied(), await applied()];
  const colleague = newUser();
  await addColleague(colleague, producer, productionId);
  const editor = await apply(newUser(), productionId, { position: 'klipper' });
  await brief(producer, { applicationIds: [editor, other.applicationId].join() });
  expect([await badge(producer), await badge(colleague), await badge(other.producer)]).toEqual([1, 1, 1]);
  expect((await firstPosition(producer, { peek: true })).applications).toMatchObject([
    { _id: applicationId, isNew: true },
  ]);
});

test('the tally does not tell a colleague that their own application is shortlisted', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  await decide(producer, applicationId, 'shortlisted');
  await addColleague(worker, producer, productionId);
  expect((await firstPosition(worker, {})).tally).toMatchObject({ modtaget: 1, udvalgt: 0 });
  expect(await found(worker, productionId, { filter: 'udvalgt' })).toEqual([]);
  expect(await found(producer, productionId, { filter: 'udvalgt' })).toEqual([applicationId]);
});

test('applicants are found by position, status and words', async () => {
  const { producer, productionId, applicationId: first } = await applied();
  const second = await apply(newUser(), productionId, { message: 'Jeg har egen varevogn.' });
  const editor = await apply(newUser(), productionId, { position: 'klipper' });
  await decide(producer, first, 'shortlisted');
  await brief(producer);
  expect(await found(producer, productionId, {})).toEqual([editor, second, first]);
  expect(await found(producer, productionId, { role: 'fotograf', order: 'status' })).toEqual([first, second]);
  expect(await found(producer, productionId, { q: 'VAREVOGN egen' })).toEqual([second]);
});

test('productions come 20 to a page', async () => {
  const producer = newUser();
  const oldest = await publish(producer);
  await Promise.all(Array.from({ length: 20 }, () => publish(producer)));
  const first = await brief(producer);
  expect([first.productions.length, first.hasMore]).toEqual([20, true]);
  expect(await brief(producer, { page: 2 })).toMatchObject({ productions: [{ id: oldest }], hasMore: false });
});
