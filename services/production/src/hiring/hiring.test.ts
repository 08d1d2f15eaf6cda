import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  application,
  applied,
  apply,
  badge,
  decide,
  decisionsFor,
  detail,
  emittedAbout,
  isListed,
  listed,
  publish,
  service,
  statusOf,
} from '../../test/production.ts';

const STATUS = 'PUT /api/applications/:id/status';
const CLOSE = 'POST /api/production/:id/close';
const REOPEN = 'POST /api/production/:id/reopen';
const WITHDRAW = 'DELETE /api/applications/:id';
const applyStatus = async (as, id, fields = {}) =>
  (await service.send('POST /api/production/apply', { as, body: application(id, fields) })).status;

describe('deciding', () => {
  test('the applicant learns nothing of a shortlisting or a note', async () => {
    const { producer, worker, productionId, applicationId } = await applied();
    const seenByWorker = async () => [
      await detail(productionId, worker),
      await service.ok('GET /api/applications', { as: worker }),
      await service.ask('production/personal-data', { userId: worker.id, email: worker.email }),
    ];
    const before = await seenByWorker();
    await decide(producer, applicationId, 'shortlisted');
    await service.ok('PUT /api/applications/:id/note', {
      as: producer,
      params: { id: applicationId },
      body: { note: 'God rulle' },
    });

    expect([await seenByWorker(), await decisionsFor(worker)]).toEqual([before, []]);
    expect((await detail(productionId, producer)).positions[0].applications).toMatchObject([
      { status: 'shortlisted', note: 'God rulle' },
    ]);
  });

  test('a hire fills the position, and the last one closes the production', async () => {
    const { producer, worker, productionId, applicationId } = await applied();
    expect(
      (await service.refused(STATUS, { as: worker, params: { id: applicationId }, body: { status: 'hired' } })).status,
    ).toBe(404);
    await Promise.all([1, 2].map(() => decide(producer, applicationId, 'hired', 'Velkommen')));
    expect(await decisionsFor(worker)).toMatchObject([{ status: 'hired', message: 'Velkommen' }]);
    expect([await isListed(productionId, { role: 'fotograf' }), await isListed(productionId)]).toEqual([false, true]);
    expect(await applyStatus(newUser(), productionId)).toBe(409);

    await decide(producer, await apply(newUser(), productionId, { position: 'klipper' }), 'hired');
    expect([(await detail(productionId)).status, await isListed(productionId)]).toEqual(['closed', false]);
  });

  test('hires that race never exceed the count', async () => {
    const producer = newUser();
    const productionId = await publish(producer, { positions: [{ role: 'fotograf', count: 2 }] });
    const ids = await Promise.all([1, 2, 3, 4].map(() => apply(newUser(), productionId)));
    const replies = await Promise.all(
      ids.map((id) => service.send(STATUS, { as: producer, params: { id }, body: { status: 'hired' } })),
    );
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 200, 409, 409]);
  });

  test('neither applying again nor withdrawing undoes a decision', async () => {
    const { producer, worker, productionId, applicationId } = await applied();
    await decide(producer, applicationId, 'declined');
    await apply(worker, productionId);
    expect((await service.refused(WITHDRAW, { as: worker, params: { id: applicationId } })).status).toBe(409);
    expect(await statusOf(worker)).toBe('declined');

    await decide(producer, applicationId, 'hired');
    await apply(worker, productionId, { contactinfo: 'Nyt nummer' });
    expect(await statusOf(worker)).toBe('hired');
  });

  test('a hire comes with the shoot days as a calendar file', async () => {
    const { producer, worker, applicationId } = await applied({
      title: 'Lys; mørke',
      shootStart: '2099-03-28',
      shootEnd: '2099-03-31',
    });
    const download = (as) =>
      service.send('GET /api/applications/:id/calendar.ics', { as, params: { id: applicationId } });
    expect((await download(worker)).status).toBe(404);
    await decide(producer, applicationId, 'hired');
    const expected = /DTSTART;VALUE=DATE:20990328\r\nDTEND;VALUE=DATE:20990401[^]*SUMMARY:Lys\\; mørke \(Fotograf\)/;
    expect(await (await download(worker)).text()).toMatch(expected);
    expect((await decisionsFor(worker))[0].calendar).toMatch(expected);
  });

  test('the crew list opens in Danish Excel, and no cell is a formula', async () => {
    const { producer, productionId, params } = await applied();
    const hire = newUser({ fname: '=Søren', lname: 'Æ; "Ø"' });
    await decide(producer, await apply(hire, productionId, { contactinfo: '+45 12 34 56 78\n@hjemme' }), 'hired');
    const csv = Buffer.from(
      await (await service.send('GET /api/production/:id/crew.csv', { as: producer, params })).arrayBuffer(),
    );
    expect(csv.toString()).toBe(
      `\uFEFFStilling;Navn;Kontaktinformation\r\nFotograf;"'=Søren Æ; ""Ø""";'+45 12 34 56 78, @hjemme\r\n`,
    );
    expect((await service.refused('GET /api/production/:id/crew.csv', { as: hire, params })).status).toBe(403);
  });
});

describe('withdrawing', () => {
  test('removes an undecided application, and its badge', async () => {
    const { producer, worker, applicationId: id } = await applied();
    expect((await service.refused(WITHDRAW, { as: producer, params: { id } })).status).toBe(404);
    await service.ok(WITHDRAW, { as: worker, params: { id } });
    expect([await statusOf(worker), await badge(producer)]).toEqual([undefined, 0]);
  });

  test('from a hire frees the place for someone who was declined', async () => {
    const { producer, worker, productionId, params, applicationId } = await applied({
      positions: [{ role: 'fotograf' }],
    });
    const second = await apply(newUser(), productionId);
    await decide(producer, applicationId, 'hired');
    expect((await service.ok('POST /api/production/:id/decline-waiting', { as: producer, params })).declined).toBe(1);

    await service.ok(WITHDRAW, { as: worker, params: { id: applicationId } });
    expect([await statusOf(worker), await isListed(productionId), await badge(producer)]).toEqual([
      'withdrawn',
      true,
      1,
    ]);
    expect(await emittedAbout('application.withdrawn', productionId)).toMatchObject([
      { wasHired: true, managerIds: [producer.id] },
    ]);
    await decide(producer, second, 'hired');
  });
});

describe('closing and reopening', () => {
  test('closing a position answers those who wait for it alone', async () => {
    const { producer, worker, productionId, params } = await applied();
    const editor = newUser();
    await apply(editor, productionId, { position: 'klipper' });
    await service.ok(CLOSE, { as: producer, params, body: { role: 'Fotograf', message: 'Besat over telefonen' } });
    expect([await statusOf(worker), await statusOf(editor)]).toEqual(['declined', 'received']);
    expect(await decisionsFor(worker)).toMatchObject([{ cause: 'closed', message: 'Besat over telefonen' }]);
    expect(await detail(productionId)).toMatchObject({
      status: 'open',
      positions: [{ filled: true }, { filled: false }],
    });
  });

  test('a closed production takes no applications, but its owner can still hire', async () => {
    const { producer, worker, productionId, params, applicationId } = await applied();
    expect((await service.refused(CLOSE, { as: worker, params })).status).toBe(403);
    await service.ok(CLOSE, { as: producer, params });
    expect([await isListed(productionId), await applyStatus(newUser(), productionId)]).toEqual([false, 409]);
    await decide(producer, applicationId, 'hired');
    expect(await statusOf(worker)).toBe('hired');
  });

  test('an application that races a close is refused or answered, never left waiting', async () => {
    const { producer, productionId, params } = await applied();
    await Promise.all([
      applyStatus(newUser(), productionId),
      service.ok(CLOSE, { as: producer, params }),
      applyStatus(newUser(), productionId),
    ]);
    expect(await service.db.collection('applications').distinct('status', { productionId })).toEqual(['declined']);
  });

  test('reopening lists it as new, at most once a day', async () => {
    const { producer: as, productionId, params } = await applied();
    async function isFirstAfterReopening() {
      await service.ok(CLOSE, { as, params });
      await publish();
      await service.ok(REOPEN, { as, params });
      expect(await isListed(productionId)).toBe(true);
      return (await listed())[0] === productionId;
    }
    expect([await isFirstAfterReopening(), await isFirstAfterReopening()]).toEqual([true, false]);
    service.travel(DAY);
    expect(await isFirstAfterReopening()).toBe(true);
  });

  test('reopening one position of an expired production opens that one, and drops the old deadline', async () => {
    const as = newUser();
    const params = { id: await publish(as, { deadline: '2020-01-01' }) };
    expect((await service.refused(REOPEN, { as, params, body: { deadline: '2020-01-02' } })).status).toBe(400);
    await service.ok(REOPEN, { as, params, body: { role: 'klipper' } });
    expect(await detail(params.id)).toMatchObject({
      status: 'open',
      deadline: null,
      positions: [{ filled: true }, { filled: false }],
    });
  });

  test('deleting tells those who wait, but not those who have had their answer', async () => {
    const { producer, worker, productionId, params } = await applied();
    const declined = newUser();
    await decide(producer, await apply(declined, productionId), 'declined');
    await service.ok('DELETE /api/production/:id', { as: producer, params });
    expect([await decisionsFor(worker), await decisionsFor(declined)]).toMatchObject([
      [{ cause: 'deleted' }],
      [{ cause: 'decision' }],
    ]);
  });
});

test("each list's total equals what it holds, after all of the above", async () => {
  const counted = await service.db
    .collection('productions')
    .aggregate([{ $unwind: '$facets' }, { $sortByCount: '$facets' }, { $sort: { _id: 1 } }])
    .toArray();
  expect(
    await service.db
      .collection('facet_counts')
      .find({ count: { $ne: 0 } })
      .sort({ _id: 1 })
      .toArray(),
  ).toEqual(counted);
});
