import { MINUTE } from '@filmhold/service-kit/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { audit } from './audit.ts';
import { breakOutbox } from './break-outbox.ts';
import { brief, type Fault, outage, planFaults, PRIMARY } from './run/plan.ts';
import { seeded } from './run/random.ts';
import { newRun, type Run } from './run/run.ts';
import { startStack } from './run/stack.ts';
import { LEAVER } from './run/world.ts';
import { survive } from './survive.ts';
import { addMembers } from './traffic/members.ts';
import { kinds } from './traffic/writes.ts';

test('a seed always gives the same plan: over 100 faults, with each signal on each of the 15 parts', () => {
  const plan = planFaults(seeded(1));
  expect(plan).toEqual(planFaults(seeded(1)));
  expect(plan).not.toEqual(planFaults(seeded(2)));
  expect(plan.length).toBeGreaterThanOrEqual(100);
  const outages = plan.filter(({ isOutage }) => isOutage).map(({ signal, targets }) => signal + targets.join());
  expect(new Set(outages).size).toBe(2 * 15);
});

test.each([1, 31, 1000])('a plan can have %i faults', (count) => {
  expect(planFaults(seeded(1), count)).toHaveLength(count);
});

describe('a short run against a stack of its own', { timeout: 3 * MINUTE }, () => {
  let launcher: Launcher;
  let run: Run;
  beforeAll(async () => {
    launcher = await openScratchLauncher();
    run = newRun(await startStack(launcher), 1);
    await addMembers(run, 3);
  }, 10 * MINUTE);
  afterAll(() => launcher[Symbol.asyncDispose]());

  /** The features that were refused with a Danish 503 while the parts were down, and those that worked. */
  async function featuresDuring(fault: Fault) {
    await survive(run, fault);
    const answered = (wanted: number) =>
      run.attempts.filter(({ during, status }) => during === fault && status === wanted).map(({ kind }) => kind);
    const works = answered(200);
    return { works, refused: new Set(answered(503).filter((kind) => !works.includes(kind))) };
  }

  test('without RabbitMQ and SMTP, every write succeeds', async () => {
    const { works } = await featuresDuring(outage('SIGSTOP', 'rabbitmq', 'mailpit'));
    expect(works).toEqual(expect.arrayContaining(kinds));
  });

  test('without auth, a member can browse, and gets a 503 rather than being logged out', async () => {
    const { works, refused } = await featuresDuring(outage('SIGKILL', 'auth'));
    expect(works).toEqual(expect.arrayContaining(['browsing', 'a page', 'a picture']));
    expect([...refused]).toEqual(expect.arrayContaining(['current user', 'inbox', 'posting']));
  });

  test('without messaging, upload and mail, only their features fail', async () => {
    const { refused } = await featuresDuring(outage('SIGKILL', 'messaging', 'upload', 'mail'));
    const messaging = ['inbox', 'conversation', 'message'];
    const upload = ['a picture', 'picture', 'CV', 'posting with a picture', 'application with a CV'];
    expect(refused).toEqual(new Set([...messaging, ...upload, 'mail choices', 'contact message']));
  });

  test('a frozen MinIO, service or front end gives a Danish 503, and recovers with no restart', async () => {
    const { refused } = await featuresDuring(outage('SIGSTOP', 'minio', 'messaging', 'shell'));
    expect(refused).toEqual(new Set(['a picture', 'picture', 'CV', 'inbox', 'conversation', 'message', 'a page']));
  });

  test('so does a frozen MongoDB', async () => {
    const { refused } = await featuresDuring(outage('SIGSTOP', 'mongodb'));
    expect([...refused]).toEqual(expect.arrayContaining([...kinds, 'current user']));
  });

  test("another member takes over from MongoDB's frozen primary, and the writes that were under way succeed", async () => {
    const before = await run.stack.processesOf([PRIMARY]);
    await survive(run, brief('SIGSTOP', PRIMARY));
    expect(await run.stack.processesOf([PRIMARY])).not.toEqual(before);
  });

  test('after all that, and the death of production and the gateway in mid-write, the audit finds nothing', async () => {
    await survive(run, brief('SIGKILL', 'production', 'gateway'));
    expect(await audit(run)).toEqual([]);
    expect(run.writes.length).toBeGreaterThan(100);
  });

  test('the audit fails when the outbox loses events', async () => {
    await breakOutbox(run);
    const findings = (await audit(run)).join('\n');
    expect(findings).toMatch(/Bekræft din email.* never arrived/);
    expect(findings).toMatch(/does not know its conversation/);
  });

  test('the audit fails on a doubled write, a wrong count, a lost file or colleague, and what an erasure left', async () => {
    const { collection } = run.stack;
    const message = await collection('messaging', 'messages').findOne({ content: /^nr/ });
    await collection('messaging', 'messages').insertOne({ ...message, _id: 'double', sequence: 1000 });
    await collection('mail', 'recipients').insertOne({ _id: 'left', email: `${LEAVER}@example.org` });
    await collection('production', 'productions').updateOne(
      { 'managers.1': { $exists: true } },
      { $pop: { managers: 1 } },
    );
    await collection('production', 'facet_counts').updateOne({}, { $inc: { count: 1 } } as object);
    await collection('upload', 'files').deleteOne({ kind: 'resume', status: 'stored' });
    const findings = (await audit(run)).join('\n');
    for (const finding of [
      'stored 2 times',
      'number unread',
      'total of the list',
      'missing or damaged',
      'deleted account remains',
      'has 1 managers',
    ]) {
      expect(findings).toContain(finding);
    }
  });
});
