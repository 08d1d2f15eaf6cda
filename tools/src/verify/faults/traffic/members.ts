import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../../bootstrap/problem.js';
import { latestMailTo, textOf } from '../run/inbox.ts';
import type { Run } from '../run/run.ts';
import { type Member, newMark, newVisitor, WATCHER } from '../run/world.ts';
import { call, type Request, send } from './send.ts';
import { PASSWORD, signUp } from './visitor-writes.ts';

const MAIL_WITHIN_MS = 60_000;

/** Waits for a mail to the address, and reads a parameter from its link. */
async function mailedParameter({ stack }: Run, email: string, name: string): Promise<string> {
  for (const deadline = Date.now() + MAIL_WITHIN_MS; Date.now() < deadline; await sleep(100)) {
    const mail = await latestMailTo(stack, email);
    if (mail) return new RegExp(`${name}=([\\w-]+)`).exec(await textOf(stack, mail))?.[1] ?? '';
  }
  throw new Problem(`No mail reached ${email}.`);
}

export const setUp = (run: Run, request: Request): Promise<void> =>
  send(run, { ...request, kind: 'setting up', needs: [] });

function keepCookies(member: Member): (reply: unknown, headers: Headers) => void {
  return (_, headers) => {
    member.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
  };
}

function logIn(run: Run, member: Member): Promise<void> {
  return setUp(
    run,
    call(member, 'POST /api/login', { body: { email: member.email, password: PASSWORD } }, keepCookies(member)),
  );
}

/** The admin's account is made with the site, and gets its password by a reset. */
async function claimAdmin(run: Run): Promise<Member> {
  const email = 'admin@example.org';
  const admin: Member = { ...newVisitor(run.world), email };
  await setUp(run, call(admin, 'POST /api/request-password-reset', { body: { email } }));
  const body = { email, token: await mailedParameter(run, email, 'token'), newPassword: PASSWORD };
  await setUp(run, call(admin, 'POST /api/reset-password', { body }));
  await logIn(run, admin);
  return admin;
}

export async function join(run: Run, email: string, mark = newMark(run.world)): Promise<Member> {
  const member: Member = { ...newVisitor(run.world), email };
  await send(run, { ...signUp(run, mark, email), kind: 'sign-up', mark, needs: [] });
  const query = { email, activationString: await mailedParameter(run, email, 'activationString') };
  await setUp(run, call(member, 'GET /api/verificer-email', { query }, keepCookies(member)));
  await logIn(run, member);
  return member;
}

/** The members log in only once, so a fault that ended a session would show. */
export async function addMembers(run: Run, count: number): Promise<void> {
  await setUp(run, call(await join(run, WATCHER), 'POST /api/alerts', { body: { frequency: 'instant' } }));
  run.world.admin = await claimAdmin(run);
  for (let place = 0; place < count; place++) run.world.members.push(await join(run, `medlem${place}@example.org`));
}
