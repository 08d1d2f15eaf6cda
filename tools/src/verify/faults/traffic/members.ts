import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../../bootstrap/problem.js';
import { latestMailTo, textOf } from '../run/inbox.ts';
import type { Run } from '../run/run.ts';
import { type Member, newMark, newVisitor, WATCHER } from '../run/world.ts';
import { call, type Request, send } from './send.ts';
import { PASSWORD, signUp } from './visitor-writes.ts';

const MAIL_WITHIN_MS = 60_000;

async function activationStringFor({ stack }: Run, email: string): Promise<string> {
  for (const deadline = Date.now() + MAIL_WITHIN_MS; Date.now() < deadline; await sleep(100)) {
    const mail = await latestMailTo(stack, email);
    if (mail) return /activationString=([\w-]+)/.exec(await textOf(stack, mail))?.[1] ?? '';
  }
  throw new Problem(`No verification mail reached ${email}.`);
}

export const setUp = (run: Run, request: Request): Promise<void> =>
  send(run, { ...request, kind: 'setting up', needs: [] });

export async function join(run: Run, email: string, mark = newMark(run.world)): Promise<Member> {
  const member: Member = { ...newVisitor(run.world), email };
  await send(run, { ...signUp(run, mark, email), kind: 'sign-up', mark, needs: [] });
  const query = { email, activationString: await activationStringFor(run, email) };
  function keepCookies(_: unknown, headers: Headers): void {
    member.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
  }
  await setUp(run, call(member, 'GET /api/verificer-email', { query }, keepCookies));
  await setUp(run, call(member, 'POST /api/login', { body: { email, password: PASSWORD } }, keepCookies));
  return member;
}

/** The members log in only once, so a fault that ended a session would show. */
export async function addMembers(run: Run, count: number): Promise<void> {
  await setUp(run, call(await join(run, WATCHER), 'POST /api/alerts', { body: { frequency: 'instant' } }));
  run.world.admin = await join(run, 'admin@example.org');
  for (let place = 0; place < count; place++) run.world.members.push(await join(run, `medlem${place}@example.org`));
}
