// Nothing here retries, so a refused write fails the run.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BodyInput } from '@filmhold/contracts/calls';
import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting } from '../../operator/seed/invent-posting.ts';
import type { BenchSite } from './bench-site.ts';
import { type Figure, median } from './figures.ts';
import { msOf, ratio } from './latency.ts';
import { type Member, newCrowd, newMember } from './members.ts';

const SHOOT_DAYS = 200;
const HIRES = 300;
const AT_ONCE = 100;
const MOVES = 5;
const ANSWER_EVERY_MS = 200;
/** A move sends 300 mails, which would otherwise weigh on what is measured next. */
const SETTLE_MS = 15_000;

const roleAt = (index: number): string => roles[index % roles.length]?.id ?? '';

/** The shoot has five days a week, and begins this many weeks late. */
function shootDaysAfter(weeks: number): Day[] {
  const first = addDays(dayOf(new Date()), 100 + 7 * weeks);
  return Array.from({ length: SHOOT_DAYS }, (_, index) => addDays(first, index + 2 * Math.floor(index / 5)));
}

interface Series {
  producer: Member;
  params: { id: string };
  form: BodyInput<'POST /api/production/add'>;
  hires: { worker: Member; applicationId: string }[];
}

/** Every other hire works only half of the days. They are hired 50 at a time. */
async function crewSeries(producer: Member, workers: Member[]): Promise<Series> {
  const shootDays = shootDaysAfter(0);
  const form = { ...inventPosting(), shootDays, positions: roles.map(({ id }) => ({ role: id, count: 20 })) };
  const { productionId } = await producer.call('POST /api/production/add', { body: form });
  const params = { id: productionId };
  const hires = [];
  for (const [index, worker] of workers.entries()) {
    const days = index % 2 ? shootDays.slice(SHOOT_DAYS / 2) : null;
    const body = { productionId, position: roleAt(index), days, message: 'Opdigtet', contactinfo: '20 00 00 00' };
    hires.push({ worker, ...(await worker.call('POST /api/production/apply', { body })) });
  }
  for (let start = 0; start < hires.length; start += maxCount.hiresAtOnce) {
    const some = hires.slice(start, start + maxCount.hiresAtOnce).map(({ applicationId }) => ({ applicationId }));
    await producer.call('POST /api/production/:id/hires', { params, body: { hires: some } });
  }
  return { producer, params, form, hires };
}

async function measureMoves({ producer, params, form, hires }: Series): Promise<Figure> {
  let weeks = 0;
  async function move(): Promise<void> {
    const [before, shootDays] = [shootDaysAfter(weeks), shootDaysAfter(++weeks)];
    const movedDays = before.map((from) => ({ from, to: addDays(from, 7) }));
    const { message } = await producer.call('PUT /api/production/:id', {
      params,
      body: { ...form, shootDays, movedDays },
    });
    assert.match(message, new RegExp(`${HIRES} på holdet er spurgt`));
  }

  const toAnswer = [...hires];
  async function moveUnderAnswers(): Promise<number> {
    const answers: Promise<unknown>[] = [];
    const timer = setInterval(() => {
      const { worker, applicationId: id = '' } = toAnswer.pop() ?? {};
      if (worker)
        answers.push(
          worker.call('POST /api/applications/:id/terms/answer', { params: { id }, body: { accept: true } }),
        );
    }, ANSWER_EVERY_MS);
    const ms = await sleep(5 * ANSWER_EVERY_MS)
      .then(() => msOf(move))
      .finally(() => clearInterval(timer));
    await Promise.all(answers);
    return ms;
  }

  const [alone, underAnswers]: [number[], number[]] = [[], []];
  for (let round = 0; round < MOVES; round++) {
    await sleep(SETTLE_MS);
    alone.push(await msOf(move));
    await sleep(SETTLE_MS);
    underAnswers.push(await moveUnderAnswers());
  }
  return ratio('Moving a series under 5 answers a second against alone', median(underAnswers), median(alone), 3);
}

/** Offers each of these hires a second position, and gives a function for each that accepts it. */
async function offerAgain(
  { params, hires }: Series,
  manager: Member,
  first: number,
): Promise<(() => Promise<unknown>)[]> {
  const accepts = [];
  for (const [index, { worker }] of hires.slice(first, first + AT_ONCE).entries()) {
    const { offerId: id, url } = await manager.call('POST /api/production/:id/offers', {
      params,
      body: { role: roleAt(first + index + 1) },
    });
    const body = { answer: 'accept', token: new URL(url).searchParams.get('token') } as const;
    accepts.push(() => worker.call('POST /api/offers/:id/answer', { params: { id }, body }));
  }
  await sleep(SETTLE_MS);
  return accepts;
}

async function measureAccepts(series: Series, colleague: Member): Promise<Figure> {
  const { producer, params } = series;
  // One user can make only 100 offers a day.
  await producer.call('POST /api/production/:id/managers', { params, body: { email: colleague.email } });
  await colleague.call('POST /api/production/:id/managers/accept', { params });

  const first = await offerAgain(series, producer, 0);
  const inARow = await msOf(async () => {
    for (const accept of first) await accept();
  });
  const second = await offerAgain(series, colleague, AT_ONCE);
  const atOnce = await msOf(() => Promise.all(second.map((accept) => accept())));
  assert.equal((await producer.call('GET /api/production/:id/crew', { params })).crew.length, HIRES + 2 * AT_ONCE);
  return ratio('100 accepts at once against in a row', atOnce, inARow, 1.5);
}

export async function measureSeries(site: BenchSite, crowd: Member[]): Promise<Figure[]> {
  const workers = [...crowd];
  while (workers.length < HIRES) workers.push(...(await newCrowd(site)));
  const series = await crewSeries(await newMember(site), workers);
  return [await measureMoves(series), await measureAccepts(series, await newMember(site))];
}
