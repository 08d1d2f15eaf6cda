import { addDays } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import { presentDays } from '@filmhold/contracts/production/places';
import { DAY } from '@filmhold/service-kit/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answering, pay } from '../../../test/booking.ts';
import { dayAt, formOf, look, newWorld, ROLE } from '../../../test/life-cycle-world.ts';
import { application, service, timePasses } from '../../../test/production.ts';
import { applicationAfter } from './table.ts';

const someDays = fc.subarray([0, 1, 2, 3, 4].map(dayAt), { minLength: 1, maxLength: 4 });
const plans = fc.record({ days: someDays, count: fc.integer({ min: 1, max: 2 }), amount: fc.constantFrom(3000, 4000) });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const onApplication =
  (name, action, bodyOf, side = 'producer') =>
  (world, { worker, own, terms }) =>
    own && {
      action,
      request: [
        name,
        { as: side === 'producer' ? world.producer : worker.user, params: { id: own._id }, body: bodyOf(terms) },
      ],
    };
const deciding = (action, status) =>
  onApplication('PUT /api/applications/:id/status', action, (terms) => ({ status, ...terms }));
const asProducer = ({ producer, params }, name, body?, more = {}) => ({
  request: [name, { as: producer, params: { ...params, ...more }, body }],
});
const onOffer =
  (answer, action?) =>
  (_, { worker, offer }) =>
    offer && { action, request: answering(worker.user, offer, answer) };

const marking = (as, id, own, wanted = own) => ({
  request: ['PUT /api/applications/:id/absence', { as, params: { id }, body: { days: daysIn(own, wanted) } }],
});

/** Each gives the request to send and the table's name for it, or nothing if there is nothing to do it to. */
const moves = {
  apply: ({ id }, { worker, terms }) => ({
    action: 'apply',
    request: ['POST /api/production/apply', { as: worker.user, body: application(id, { days: terms.days }) }],
  }),
  withdraw: onApplication('DELETE /api/applications/:id', 'withdraw', () => ({}), 'worker'),
  shortlist: deciding('keepWaiting', 'shortlisted'),
  decline: deciding('decline', 'declined'),
  hire: deciding('hire', 'hired'),
  // Someone who has no application here can only be sent a link.
  offer: (world, { worker, own, terms }) => ({
    action: own && 'offer',
    ...asProducer(world, 'POST /api/production/:id/offers', { role: ROLE, userId: own && worker.user.id, ...terms }),
  }),
  // A link names no one, so it can also reach someone who is already hired.
  link: (world, { terms }) => asProducer(world, 'POST /api/production/:id/offers', { role: ROLE, ...terms }),
  talk: onOffer('talk', 'talk'),
  accept: onOffer('accept', 'accept'),
  declineOffer: onOffer('decline'),
  withdrawOffer: (world, { offer }) =>
    offer && asProducer(world, 'DELETE /api/offers/:id', undefined, { id: offer.id }),
  propose: onApplication('PUT /api/applications/:id/terms', 'changeTerms', (terms) => terms),
  takeBack: onApplication('DELETE /api/applications/:id/terms', 'changeTerms', () => undefined),
  yes: onApplication('POST /api/applications/:id/terms/answer', 'changeTerms', () => ({ accept: true }), 'worker'),
  no: onApplication('POST /api/applications/:id/terms/answer', 'changeTerms', () => ({ accept: false }), 'worker'),
  book: (world, { terms }) =>
    asProducer(world, 'POST /api/production/:id/crew', { role: ROLE, name: 'Opdigtet', ...terms }),
  paste: (world, { terms }) =>
    asProducer(world, 'POST /api/production/:id/crew/batch', { members: [{ role: ROLE, name: 'Opdigtet', ...terms }] }),
  unbook: (world, { guest }) =>
    guest && asProducer(world, 'DELETE /api/production/:id/crew/:memberId', undefined, { memberId: guest._id }),
  acceptAsGuest: (_, { offer }) => offer && { request: answering(undefined, offer, 'accept', { name: 'Opdigtet' }) },
  absent: (_, { worker, own, terms }) => own?.terms && marking(worker.user, own._id, own.terms.days, terms.days),
  guestAbsent: ({ producer }, { guest, terms }) => guest && marking(producer, guest._id, guest.days, terms.days),
  comeBack: (_, { worker, own }) => own?.absentDays && marking(worker.user, own._id, own.absentDays.slice(1)),
  edit: (world, { plan }) => ({ plan, ...asProducer(world, 'PUT /api/production/:id', formOf(plan)) }),
  postpone(world) {
    const movedDays = world.plan.days.map((from) => ({ from, to: addDays(from, 1) }));
    const plan = { ...world.plan, days: movedDays.map(({ to }) => to) };
    return { plan, ...asProducer(world, 'PUT /api/production/:id', { ...formOf(plan), movedDays }) };
  },
  close: (world) => asProducer(world, 'POST /api/production/:id/close', {}),
  reopen: (world) => asProducer(world, 'POST /api/production/:id/reopen', {}),
  wait: () => ({}),
};

const isUndecided = ({ own }) => own && own.status !== 'hired';
const hasOpenOffer = ({ offer }, { offers }) => offers.some(({ _id, status }) => _id === offer.id && status === 'open');
const hasOffer = ({ worker }, seen) => openTo(seen, worker).length > 0;
const isAsked = ({ own }) => own.proposedTerms;

const isHired = ({ own }) => own?.status === 'hired';

/** A move is drawn far more often while it can succeed, so that a short story gets deep into the life cycle. */
const weights = {
  apply: [10, ({ own }, { position }) => !own && !position.filled],
  withdraw: [3],
  shortlist: [4, isUndecided],
  decline: [15, hasOffer],
  hire: [30, isUndecided],
  offer: [10, (scene) => !isHired(scene)],
  link: [15, isHired],
  talk: [30, hasOpenOffer],
  accept: [30, hasOpenOffer],
  declineOffer: [6, hasOpenOffer],
  withdrawOffer: [6, hasOpenOffer],
  propose: [20, isHired],
  takeBack: [15, isAsked],
  yes: [30, isAsked],
  no: [20, isAsked],
  book: [3],
  paste: [2],
  unbook: [4],
  acceptAsGuest: [12, hasOpenOffer],
  absent: [25],
  guestAbsent: [3],
  comeBack: [60],
  edit: [15, isHired],
  postpone: [15, isHired],
};

const steps = fc.record({
  draw: fc.nat(),
  isNewestOffer: fc.nat(3).map(Boolean),
  terms: fc.record({ days: maybe(someDays), pay: maybe(fc.constantFrom(pay(1500), pay(5000))) }),
  plan: plans,
});

function drawMove(world, step, seen) {
  const guest = seen.crew.find(({ userId }) => !userId);
  const possible = world.workers.flatMap((worker, who) => {
    const offer = worker.offers.at(step.isNewestOffer ? -1 : 0);
    const scene = { ...step, who, worker, own: seen.seen[who].own, offer, guest };
    return Object.entries(moves).flatMap(([name, moveIn]) => {
      const move = moveIn(world, scene);
      const [weight = 1, isTimely = () => true] = weights[name] ?? [];
      return move ? Array(isTimely(scene, seen) ? weight : 1).fill({ ...scene, name, move }) : [];
    });
  });
  return possible[step.draw % possible.length];
}

const peopleOn = (day, crew, daysOf = presentDays) => crew.filter((member) => daysOf(member).includes(day)).length;
const keptDays = (member) => daysIn(presentDays(member), member.proposedTerms?.days ?? member.days);
const openTo = ({ offers }, { user }) => offers.filter(({ status, userId }) => status === 'open' && userId === user.id);

function fits(days, { crew, position: { count } }) {
  return (days.length > 0 || crew.length < count) && days.every((day) => peopleOn(day, crew) < count);
}

function expectNoDayOverbooked({ crew, position }) {
  for (const day of crew.flatMap(({ days }) => days))
    expect(peopleOn(day, crew), day).toBeLessThanOrEqual(position.count);
  expect(position.hired).toBe(Math.min(crew.length, position.count));
}

function expectAbsenceIsTold({ name }, before, { crew, position, gap }) {
  for (const { _id, days, absentDays = [] } of crew) {
    expect(daysIn(absentDays, days), 'absence is within the terms').toEqual(absentDays);
    const fresh = daysNotIn(absentDays, before.crew.find((member) => member._id === _id)?.absentDays ?? []);
    if (!['absent', 'guestAbsent'].includes(name)) expect(fresh, 'an absence that no one marked').toEqual([]);
    if (fresh.some((day) => peopleOn(day, crew) < position.count)) expect(gap, 'a gap for a new absence').toBeDefined();
  }
}

function expectBothSidesAgreed({ name, who }, offer, before, now) {
  for (const [index, { own }] of now.seen.entries()) {
    const was = before.seen[index].own;
    const actsNow = (wanted) => name === wanted && who === index;
    if (was?.terms && own?.terms) {
      const saidYes = actsNow('yes') && was.proposedTerms && !own.proposedTerms;
      expect(own.terms, 'the agreed terms').toEqual(saidYes ? was.proposedTerms : was.terms);
    } else if (own?.terms && actsNow('accept')) {
      expect(own.terms, 'the offered terms').toEqual(before.offers.find(({ _id }) => _id === offer.id).terms);
    } else if (own?.terms) expect(actsNow('hire'), 'a hire that no one made').toBe(true);
  }
}

function expectNoFurtherDays(oldDays, before, now) {
  for (const { _id, days, plannedDays = days, proposedTerms } of before.crew) {
    const held = [days, plannedDays, proposedTerms?.days ?? days];
    if (held.some((each) => oldDays.every((day) => each.includes(day)))) continue;
    const after = now.crew.find((member) => member._id === _id);
    expect((after.proposedTerms ?? after).days.length, 'a part-timer’s days').toBeLessThanOrEqual(
      Math.max(...held.map(({ length }) => length)),
    );
  }
}

function expectNothingLeftOpen(world, now) {
  const { crew, position, offers, gap } = now;
  if (gap) expect(peopleOn(gap.day, crew), 'a gap lacks someone').toBeLessThan(position.count);
  for (const { status, terms } of offers)
    if (status === 'open') expect(fits(terms.days, now), 'an open offer has a place').toBe(true);
  for (const { days, proposedTerms } of crew) {
    const added = proposedTerms?.days.filter((day) => !days.includes(day)) ?? [];
    for (const day of added)
      expect(peopleOn(day, crew, keptDays), 'a proposed day can be had').toBeLessThan(position.count);
  }
  for (const [index, worker] of world.workers.entries()) {
    const { own } = now.seen[index];
    const open = openTo(now, worker);
    if (own?.status === 'hired') expect(open, 'offers to a hire').toEqual([]);
    if (open.some(({ talking }) => talking)) expect(own?.status, 'a talk’s application').toBe('received');
    if (own && !worker.hasApplied) expect(open, 'the offer behind an application that no one sent').not.toEqual([]);
    for (const { status, userId, hireEnded = false } of offers) {
      if (status === 'accepted' && userId === worker.user.id) expect(hireEnded).toBe(own?.status !== 'hired');
    }
  }
}

function expectPagesAgree(world, now) {
  for (const [index, { user, model }] of world.workers.entries()) {
    const { own, waiting, confirmed, tentative } = now.seen[index];
    const member = now.crew.find(({ userId }) => userId === user.id);
    expect(now.position.applications.find(({ userId }) => userId === user.id)?.status, 'the table’s state').toBe(
      model?.status,
    );
    expect(own?.status).toBe(model?.status.replace('shortlisted', 'received'));
    expect([own?.terms, own?.proposedTerms]).toEqual([
      member && { days: member.days, pay: member.pay },
      member?.proposedTerms,
    ]);
    expect(waiting).toEqual([...openTo(now, { user }).map(() => 'offer'), ...(own?.proposedTerms ? ['proposal'] : [])]);
    expect(own?.absentDays).toEqual(member?.absentDays);
    expect(confirmed).toEqual(member ? presentDays(member) : []);
    expect(tentative).toEqual(member?.proposedTerms?.days.filter((day) => !member.days.includes(day)) ?? []);
  }
}

/** The model is the table alone. It throws if the service has allowed what the table refuses. */
function advance(worker, action, status?) {
  worker.model = applicationAfter(action, worker.model, { status: status ?? worker.model?.status });
}

async function play(world, drawn, before, played) {
  const step = drawMove(world, drawn, before);
  const { name, who, worker, offer, move } = step;
  const response = move.request ? await service.send(...move.request) : await timePasses(8 * DAY);
  const reply = response ? await response.json() : { success: true };
  world.story.push(`${name} by or for ${who}: ${JSON.stringify(move.request?.[1].body)} → ${reply.code ?? 'ok'}`);
  const now = await look(world);
  if (!reply.success) {
    expect(response.status, reply.message).toBeLessThan(500);
    expect(now, 'a refusal changes nothing').toEqual(before);
    if (name === 'book') expect(fits(step.terms.days ?? world.plan.days, before), reply.message).toBe(false);
    return now;
  }

  played.add(name);
  const isRepeat = name === 'accept' && before.offers.some(({ _id, status }) => _id === offer.id && status !== 'open');
  if (move.action && !isRepeat) advance(worker, move.action, name === 'shortlist' ? 'shortlisted' : undefined);
  if (['offer', 'link'].includes(name))
    worker.offers.push({ id: reply.offerId, token: new URL(reply.url).searchParams.get('token') });
  worker.hasApplied = Boolean(worker.model) && (worker.hasApplied || ['apply', 'accept', 'hire'].includes(name));
  for (const [index, each] of world.workers.entries()) {
    if (!openTo(now, each).some(({ talking }) => talking)) advance(each, 'endOffer');
    // Closing declines everyone who waits, and so does two weeks' silence about a position that takes no one.
    const isSweptUp = name === 'close' || (name === 'wait' && now.seen[index].own?.status === 'declined');
    if (isSweptUp && ['received', 'shortlisted'].includes(each.model?.status)) advance(each, 'decline');
  }

  expectNoDayOverbooked(now);
  expectAbsenceIsTold(step, before, now);
  expectBothSidesAgreed(step, offer, before, now);
  if (move.plan) expectNoFurtherDays(world.plan.days, before, now);
  // A no that is only repeated leaves a later offer open.
  const isNewNo = ['decline', 'withdraw'].includes(name) && now.seen[who].own?.status !== step.own.status;
  if (isNewNo) expect(openTo(now, worker), 'offers after a no').toEqual([]);
  expectNothingLeftOpen(world, now);
  expectPagesAgree(world, now);
  // A pasted crew raises the count that it needs.
  world.plan = { ...(move.plan ?? world.plan), count: now.position.count };
  return now;
}

test(
  'whatever the parties do, days hold `count`, terms need both sides, nothing is left open, and all pages agree',
  { timeout: 300_000 },
  async () => {
    const played = new Set();
    const property = fc.asyncProperty(plans, fc.array(steps, { minLength: 30, maxLength: 30 }), async (plan, story) => {
      const world = await newWorld(plan);
      let seen = await look(world);
      try {
        for (const step of story) seen = await play(world, step, seen, played);
      } catch (cause) {
        throw new Error([`From ${JSON.stringify(plan)}`, ...world.story].join('\n'), { cause });
      }
    });
    await fc.assert(property, {
      endOnFailure: true,
      unbiased: true,
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 10),
    });
    expect(played).toEqual(new Set(Object.keys(moves)));
  },
);
