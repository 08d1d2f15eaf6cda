import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../bootstrap/problem.js';
import type { Person } from './data/people.ts';
import { Refusal, Visitor } from './visitor.ts';

export interface DemoSite {
  url: string;
  inboxUrl: string;
  password: string;
  /** This is how often a call is sent again after a 503. A test that counts failures sets it to 0. */
  retries?: number;
}

const MAIL_WITHIN_MS = 60_000;

/** Does something that makes the site send a link, and gives that link's parameters. */
export async function mailedLink(
  { inboxUrl }: DemoSite,
  email: string,
  path: string,
  ask: () => Promise<unknown>,
): Promise<URLSearchParams> {
  const read = async <Reply>(api: string): Promise<Reply> => (await fetch(`${inboxUrl}/api/v1/${api}`)).json();
  const mails = async (): Promise<string[]> => {
    const query = encodeURIComponent(`to:"${email}"`);
    return (await read<{ messages: { ID: string }[] }>(`search?query=${query}`)).messages.map(({ ID }) => ID);
  };
  const earlier = await mails();
  await ask();
  for (const deadline = Date.now() + MAIL_WITHIN_MS; Date.now() < deadline; await sleep(200)) {
    for (const id of (await mails()).filter((mail) => !earlier.includes(mail))) {
      const { Text } = await read<{ Text: string }>(`message/${id}`);
      const link = Text.match(/https?:\/\/[^\s<>\]]+/g)?.find((found) => found.includes(path));
      if (link) return new URL(link).searchParams;
    }
  }
  throw new Problem(`The demo stopped: no mail with a link reached ${email}.`);
}

export async function logIn({ url, password, retries }: DemoSite, email: string, code?: string): Promise<Visitor> {
  const visitor = new Visitor(url, retries);
  await visitor.call('POST /api/login', { body: { email, password, code } });
  return visitor;
}

/** Takes over an account that exists, through "forgot password". */
export async function claimAccount(site: DemoSite, email: string): Promise<Visitor> {
  const visitor = new Visitor(site.url, site.retries);
  const ask = (): Promise<unknown> => visitor.call('POST /api/request-password-reset', { body: { email } });
  const token = (await mailedLink(site, email, '/profil/ny-kode', ask)).get('token') ?? '';
  await visitor.call('POST /api/reset-password', { body: { email, token, newPassword: site.password } });
  return logIn(site, email);
}

export async function signUp(site: DemoSite, { fname, lname, email }: Person): Promise<Visitor> {
  const visitor = new Visitor(site.url, site.retries);
  const ask = (): Promise<unknown> =>
    visitor.call('POST /api/signup', { body: { fname, lname, email, password: site.password } });
  try {
    const link = await mailedLink(site, email, '/profil/verificer-email', ask);
    await visitor.call('GET /api/verificer-email', {
      query: { email, activationString: link.get('activationString') ?? '' },
    });
    // The same browser logs in, which proves the address.
    await visitor.call('POST /api/login', { body: { email, password: site.password } });
    return visitor;
  } catch (error) {
    // The account is left from a demo that was cut short.
    if (error instanceof Refusal && error.status === 409) return claimAccount(site, email);
    throw error;
  }
}
