import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  addHire,
  block,
  edit,
  eventsIn,
  hire,
  hired,
  jobOf,
  LATER,
  MON,
  pay,
  planned,
  POSTED,
  statusFor,
  THU,
  TUE,
  WED,
} from '../../../test/booking.ts';
import {
  application,
  apply,
  decide,
  decisionsFor,
  detail,
  emittedAbout,
  service,
  statusOf,
} from '../../../test/production.ts';

const PROPOSE = 'PUT /api/applications/:id/terms';
const ANSWER = 'POST /api/applications/:id/terms/answer';
const TAKE_BACK = 'DELETE /api/applications/:id/terms';

const proposing = ({ producer, applicationId: id }, body) => [PROPOSE, { as: producer, params: { id }, body }] as const;
const replying = ({ worker, applicationId: id }, body) => [ANSWER, { as: worker, params: { id }, body }] as const;

describe('a hire', () => {
  test('gets the position’s terms less the days that they cannot do, or those that are given', async () => {
    const scene = await planned({}, { count: 3 });
    const partly = newUser();
    await hire(scene.producer, await apply(partly, scene.id, { days: [LATER, MON] }));
    const { worker } = await addHire(scene, { days: [TUE], pay: { type: 'fast', amount: '3.500,-', unit: 'dag' } });
    expect((await jobOf(partly)).terms).toEqual({ days: [MON, LATER], pay: pay(3000) });
    expect(await jobOf(worker)).toMatchObject({ terms: { days: [TUE], pay: pay(3500) } });
    expect((await decisionsFor(worker))[0].terms).toEqual({ days: [TUE], pay: pay(3500) });
    for (const days of [[], [WED]]) {
      const body = application(scene.id, { days });
      expect((await service.refused('POST /api/production/apply', { as: newUser(), body })).fields).toHaveProperty(
        'days',
      );
    }
  });

  test('is asked first about days outside the position’s, and about other terms the second time', async () => {
    const scene = await planned();
    const { worker, applicationId } = await addHire(scene, { days: [MON, WED] });
    const first = { days: [MON], pay: pay(3000) };
    expect(await jobOf(worker)).toMatchObject({ terms: first, proposedTerms: { days: [MON, WED] } });
    await decide(scene.producer, applicationId, 'received');
    expect(await jobOf(worker)).not.toHaveProperty('terms');
    await hire(scene.producer, applicationId, { days: [MON], pay: pay(1) });
    expect(await jobOf(worker)).toMatchObject({ terms: first, proposedTerms: { pay: pay(1) } });
  });

  test('by a colleague on other terms is not reported as one’s own', async () => {
    const { producer, applicationId: id, worker } = await hired();
    const again = (terms) => ({
      as: producer,
      params: { id },
      body: { status: 'hired', expectedStatus: 'received', ...terms },
    });
    expect(await statusFor('PUT /api/applications/:id/status', again(POSTED))).toBe(200);
    expect(await statusFor('PUT /api/applications/:id/status', again({ pay: pay(1) }))).toBe(409);
    expect(await jobOf(worker)).not.toHaveProperty('proposedTerms');
  });

  test('of several is all or none', async () => {
    const { producer, id, params } = await planned({}, { count: 2 });
    const workers = [newUser(), newUser(), newUser()];
    const hires = [];
    for (const worker of workers) hires.push({ applicationId: await apply(worker, id), pay: pay(2500) });
    const refusal = await service.refused('POST /api/production/:id/hires', { as: producer, params, body: { hires } });
    expect([refusal.status, refusal.message]).toEqual([409, expect.stringContaining(workers[2].lname)]);
    expect(await statusOf(workers[0])).toBe('received');
    await service.ok('POST /api/production/:id/hires', { as: producer, params, body: { hires: hires.slice(0, 2) } });
    expect((await jobOf(workers[1])).terms.pay).toEqual(pay(2500));
  });

  test('who drops out can leave a word, which a block keeps back', async () => {
    for (const isBlocked of [false, true]) {
      const { producer, worker, id, applicationId } = await hired();
      if (isBlocked) await block(producer, worker);
      const request = { as: worker, params: { id: applicationId }, body: { message: 'Er blevet syg' } };
      await service.ok('DELETE /api/applications/:id', request);
      const told = JSON.stringify([await detail(id, producer), await emittedAbout('application.withdrawn', id)]);
      expect(told.split('Er blevet syg').length - 1).toBe(isBlocked ? 0 : 2);
    }
  });
});

describe('a proposal', () => {
  test('holds after a yes to that very one, and a repeated answer succeeds', async () => {
    const scene = await hired();
    const first = await service.ok(...proposing(scene, { pay: pay(2900), message: 'Budgettet' }));
    expect(await jobOf(scene.worker)).toMatchObject({ terms: POSTED, proposalMessage: 'Budgettet' });
    const { proposalId } = await service.ok(...proposing(scene, { days: ['2020-01-01'] }));
    expect(await statusFor(...replying(scene, { accept: true, proposalId: first.proposalId }))).toBe(409);
    for (let repeat = 0; repeat < 2; repeat++) await service.ok(...replying(scene, { accept: true, proposalId }));
    expect(await statusFor(...replying(scene, { accept: false, proposalId }))).toBe(409);
    const job = await jobOf(scene.worker);
    expect([job.terms, job.proposedTerms, job.termsAnswer]).toEqual([
      { days: ['2020-01-01'], pay: pay(2900) },
      undefined,
      'accepted',
    ]);
    expect(await emittedAbout('terms.settled', scene.id)).toMatchObject([{ outcome: 'accepted' }]);
    const request = { as: scene.producer, params: { id: scene.applicationId }, query: { proposalId } };
    expect((await service.refused(TAKE_BACK, request)).message).toContain('allerede sagt ja');
  });

  test('that is declined or taken back leaves the terms, and a colleague’s is not written over unseen', async () => {
    const scene = await hired();
    await service.ok(...proposing(scene, { pay: null }));
    expect(await statusFor(...proposing(scene, { pay: pay(1), expectedProposalId: '' }))).toBe(409);
    await service.ok(...replying(scene, { accept: false }));
    await service.ok(...proposing(scene, { days: [] }));
    await service.ok(TAKE_BACK, { as: scene.producer, params: { id: scene.applicationId } });
    expect(await statusFor(...replying(scene, { accept: true }))).toBe(409);
    expect((await jobOf(scene.worker)).terms).toEqual(POSTED);
    expect(await emittedAbout('terms.settled', scene.id)).toMatchObject([
      { outcome: 'declined' },
      { outcome: 'taken-back' },
    ]);
  });

  test('can be made five times a day, and a repeat does not count', async () => {
    const scene = await hired();
    for (const amount of [1, 2, 3, 4, 5, 5]) await service.ok(...proposing(scene, { pay: pay(amount) }));
    const { status, headers } = await service.refused(...proposing(scene, { pay: pay(6) }));
    expect([status, Number(headers.get('retry-after')) > 80_000]).toEqual([429, true]);
    expect(await emittedAbout('terms.proposed', scene.id)).toHaveLength(5);
    service.travel(DAY);
    await service.ok(...proposing(scene, { pay: pay(6) }));
  });

  test('comes of an edit for those whom it concerns, and goes when the edit is undone', async () => {
    const scene = await hired({}, { count: 2 });
    const other = await addHire(scene, { days: [MON], pay: pay(3500) });
    const { message } = await edit(scene, { shootDays: [MON, TUE, THU] }, { count: 2, pay: pay(2000) });
    expect(message).toContain('1 på holdet');
    expect(await jobOf(scene.worker)).toMatchObject({
      terms: POSTED,
      proposedTerms: { days: [MON, TUE, THU], pay: pay(2000) },
    });
    expect(await jobOf(other.worker)).not.toHaveProperty('proposedTerms');
    expect(await service.liveChanges(scene.worker.id)).toHaveLength(3);
    await edit(scene, {}, { count: 2 });
    expect(await jobOf(scene.worker)).not.toHaveProperty('proposedTerms');
  });
});

describe('calendars', () => {
  const read = async (name, request) => eventsIn(await (await service.send(name, request)).text());
  const calendarOf = ({ worker, applicationId }) =>
    read('GET /api/applications/:id/calendar.ics', { as: worker, params: { id: applicationId } });

  test('each run is an event that keeps its id, with proposed days tentative and dropped ones cancelled', async () => {
    const title = 'Lys; skygge, og \\ 🎬 '.repeat(6).trim();
    const scene = await hired({ title });
    const before = await calendarOf(scene);
    expect(before).toMatchObject([
      { days: [MON, WED], status: 'CONFIRMED', summary: `${title} (Fotograf)`, location: 'Ebeltoft, Fyn' },
      { days: [LATER, '2131-03-21'], status: 'CONFIRMED' },
    ]);
    expect(before[0].uid).toBe(`${scene.applicationId}@filmhold.example.org`);
    expect(eventsIn((await decisionsFor(scene.worker))[0].calendar).map(({ uid }) => uid)).toEqual(
      before.map(({ uid }) => uid),
    );

    await service.ok(...proposing(scene, { days: [MON, TUE, WED] }));
    expect((await calendarOf(scene)).at(-1)).toMatchObject({ days: [WED, THU], status: 'TENTATIVE' });
    await service.ok(...replying(scene, { accept: true }));
    const after = await calendarOf(scene);
    expect(after).toMatchObject([
      { uid: before[0].uid, days: [MON, THU], status: 'CONFIRMED' },
      { uid: before[1].uid, days: before[1].days, status: 'CANCELLED' },
    ]);
    expect(after[0].sequence).toBeGreaterThan(before[0].sequence);
  });

  test('a range too long for a list gives no days, but still an event', async () => {
    const scene = await hired({ shootDays: null, shootStart: MON, shootEnd: '2132-03-05' });
    expect((await jobOf(scene.worker)).terms.days).toEqual([]);
    expect(await calendarOf(scene)).toMatchObject([{ days: [MON, '2132-03-06'] }]);
  });

  test('the feed has every hire, cancels one that is undone, and dies with the next link', async () => {
    const { producer, worker, applicationId } = await hired();
    await addHire(await planned({ shootDays: [THU] }), {}, worker);
    await decide(producer, applicationId, 'declined');
    const newLink = async () => {
      const { url } = await service.ok('POST /api/calendar-link', { as: worker });
      return { query: Object.fromEntries(new URL(url).searchParams) };
    };
    const link = await newLink();
    expect((await read('GET /api/calendar.ics', link)).map(({ status }) => status)).toEqual([
      'CONFIRMED',
      'CANCELLED',
      'CANCELLED',
    ]);
    await newLink();
    expect([await statusFor('GET /api/calendar.ics', link), await statusFor('GET /api/calendar.ics', {})]).toEqual([
      404, 404,
    ]);
  });
});
