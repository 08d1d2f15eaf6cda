import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { roles } from '@filmhold/contracts/production/roles';
import { inventPosting, pick } from '../../operator/seed/invent-posting.ts';
import { logIn, mailedLink } from '../../stack/demo/accounts.ts';
import { Refusal, Visitor } from '../../stack/demo/visitor.ts';
import type { BenchSite } from './bench-site.ts';
import { type Figure, median } from './figures.ts';
import { msOf, ratio } from './latency.ts';
import { CONNECTIONS, rateRatio } from './load.ts';
import { type Member, newMember } from './members.ts';

// Nothing here retries, so a refused write fails the run.

const READ_EVERY_MS = 50;
const TWENTY_ROLES = roles.slice(0, 20).map(({ id }) => id);

/** The median time of `probe`, made over and over for as long as `work` lasts. */
async function medianDuring(work: Promise<unknown>, probe: () => Promise<unknown>): Promise<number> {
  const ended = work.then(() => true);
  const times: number[] = [];
  do times.push(await msOf(probe));
  while (!(await Promise.race([ended, sleep(READ_EVERY_MS, false)])));
  return median(times);
}

async function post(as: Visitor, positions = TWENTY_ROLES, title?: string): Promise<string> {
  const body = { ...inventPosting(), ...(title && { title }), positions: positions.map((role) => ({ role })) };
  return (await as.call('POST /api/production/add', { body })).productionId;
}

function apply(as: Visitor, productionId: string, position: string): Promise<unknown> {
  const body = { productionId, position, message: 'Opdigtet ansøgning', contactinfo: 'opdigtet' };
  return as.call('POST /api/production/apply', { body });
}

/** Measures a member's read beside a crowd that logs in, and beside one that searches. */
async function bystanders(site: BenchSite, crowd: Member[], ids: string[]): Promise<Figure[]> {
  const member = await newMember(site);
  const read = (): Promise<unknown> => member.call('GET /api/production/:id', { params: { id: pick(ids) } });
  const quiet = await medianDuring(sleep(5000), read);
  const duringLogins = await medianDuring(Promise.all(crowd.map(({ email }) => logIn(site, email))), read);

  const until = Date.now() + 10_000;
  async function keepSearching(): Promise<void> {
    const visitor = new Visitor(site.uncachedUrl);
    while (Date.now() < until) await visitor.call('GET /api/productions', { query: { q: `${pick(roles).id} i film` } });
  }
  const duringSearches = await medianDuring(Promise.all(Array.from({ length: CONNECTIONS }, keepSearching)), read);
  return [
    ratio("A member's read during 100 logins", duringLogins, quiet),
    ratio("A member's read during searches", duringSearches, quiet, 2),
  ];
}

/** Logins are the most expensive call, so the overload sends them at three times the rate that auth can serve. */
async function overload(site: BenchSite, crowd: Member[]): Promise<Figure[]> {
  const logInOne = (): Promise<unknown> => logIn(site, pick(crowd).email);
  const single = await medianDuring(sleep(2000), logInOne);
  const best = crowd.length / ((await msOf(() => Promise.all(crowd.map(({ email }) => logIn(site, email))))) / 1000);

  const seconds = 15;
  const started = performance.now();
  const attempts: Promise<number>[] = [];
  for (let sent = 0; sent < 3 * best * seconds; sent++) {
    await sleep(Math.max(0, started + (sent * 1000) / (3 * best) - performance.now()));
    attempts.push(
      logInOne().then(
        () => performance.now() - started,
        (error: unknown) => {
          assert.equal((error as Refusal).status, 503);
          return Infinity;
        },
      ),
    );
  }
  const done = (await Promise.all(attempts)).filter((at) => at <= seconds * 1000).length;
  await sleep(Math.max(0, started + (seconds + 5) * 1000 - performance.now()));
  const recovery = (performance.now() - started) / 1000 - seconds;
  return [
    rateRatio('Logins at three times capacity', done / seconds, best, 0.8),
    ratio(`A login ${recovery.toFixed(0)} s after that`, await medianDuring(sleep(2000), logInOne), single, 1.5),
  ];
}

async function writes(site: BenchSite, crowd: Member[]): Promise<Figure[]> {
  const owner = await newMember(site);
  const own: string[] = [];
  const inTurn = await msOf(async () => {
    for (const member of crowd) own.push(await post(member));
  });
  const atOnce = await msOf(() => Promise.all(crowd.map((member) => post(member))));

  const busy = await post(owner);
  const applyAll = (positions: string[], to: (index: number) => string | undefined): Promise<unknown> =>
    Promise.all(crowd.flatMap((member, index) => positions.map((role) => apply(member, to(index) ?? '', role))));
  const [spread, onOne]: [number[], number[]] = [[], []];
  for (let first = 0; first < TWENTY_ROLES.length; first += 2) {
    const two = TWENTY_ROLES.slice(first, first + 2);
    spread.push(await msOf(() => applyAll(two, (index) => own.at(index - 1))));
    onOne.push(await msOf(() => applyAll(two, () => busy)));
  }

  const postOne = (): Promise<unknown> => post(pick(crowd));
  const quiet = await medianDuring(sleep(3000), postOne);
  await owner.call('DELETE /api/production/:id', { params: { id: busy } });
  return [
    ratio('100 postings at once against in turn', atOnce, inTurn),
    ratio('200 applications to one against spread', median(onOne), median(spread), 2),
    ratio('Posting while 2,000 applications are deleted', await medianDuring(sleep(3000), postOne), quiet),
  ];
}

/** Measures the time from asking for a new member's reset mail until it arrives. */
async function msForResetMail(site: BenchSite): Promise<number> {
  const { email } = await newMember(site);
  const ask = (): Promise<unknown> =>
    new Visitor(site.url).call('POST /api/request-password-reset', { body: { email } });
  return msOf(() => mailedLink(site, email, '/profil/ny-kode', ask));
}

async function causeAlerts(site: BenchSite, crowd: Member[]): Promise<void> {
  const producer = await newMember(site);
  for (const member of crowd) await member.call('POST /api/alerts', { body: { q: 'mailstorm', frequency: 'instant' } });
  for (let made = 0; made < 50; made++) await post(producer, ['runner'], `Mailstorm ${made}`);
  await sleep(5000);
}

/** The rushes that cause mail come last, since the mail queue takes minutes to drain. */
export async function measureRushes(site: BenchSite, crowd: Member[], ids: string[]): Promise<Figure[]> {
  const figures = [...(await bystanders(site, crowd, ids)), ...(await overload(site, crowd))];
  const quiet = await msForResetMail(site);
  figures.push(...(await writes(site, crowd)));
  figures.push(ratio('A reset mail behind those applications', await msForResetMail(site), quiet));
  await causeAlerts(site, crowd);
  return [...figures, ratio('A reset mail behind 5,000 alerts as well', await msForResetMail(site), quiet)];
}
