// Covers: every slice
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mailedLink } from '../support/mail.ts';
import { PASSWORD, signedUpUser, unique } from '../support/people.ts';
import { dataFolder, stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';
import { confidences, newCast, reporter, setScene } from './scene.ts';
import { send } from './send.ts';

/** These find what any test on the stack has sent. */
const SHAPES = {
  address: /(?:@|%40)example\.org/,
  'client address': /198\.18\.\d+\.\d+/,
  'JWT or sealed link': /eyJ[\w-]{10,}\./,
  'password hash': /\$argon2/,
  'password in a URL': /:\/\/[^\s/@"]+:[^\s/@"]+@/,
  'query string': /"path":"[^"]*\?/,
};

const logOf = (name: string) => readFileSync(join(dataFolder, 'logs', `${name}.log`), 'utf8');

function siteSecrets(): string[] {
  const kept = Object.values<string | { privateKey: string }>(
    JSON.parse(readFileSync(join(dataFolder, 'secrets.json'), 'utf8')),
  );
  return kept.map((secret) => (typeof secret === 'string' ? secret : secret.privateKey.split('\n')[2]!));
}

test('no log holds a secret or personal data', async () => {
  const cast = await newCast(signedUpUser);
  const { applicant, owner } = cast;
  const { id, resumeId } = await setScene(cast);
  const [search, unsubscribeToken] = [`søgning${unique()}`, `afmeld${unique()}`];
  await applicant.call('POST /api/request-password-reset', { body: { email: applicant.email } });
  const links = await Promise.all(
    ['ny-kode', 'verificer-email'].map((page) => mailedLink(applicant.email, `/profil/${page}`)),
  );
  for (const { pathname, search: query } of links) await send(applicant, `GET ${pathname}${query}`);
  await send(owner, 'GET /api/resumes/:id', { params: { id: resumeId } });
  await send(owner, 'GET /api/account/export');
  await send(owner, 'GET /produktioner', { query: { q: search } });
  const redirect = await send(undefined, 'GET /api/unsubscribe/:token', { params: { token: unsubscribeToken } });
  await send(undefined, `GET ${redirect.headers.get('location')}`);
  await send(undefined, 'POST /api/login', { body: Buffer.from(`{"email":"${owner.email}","password":"${PASSWORD}"`) });
  const last = await send(owner, 'GET /api/production/:id', { params: { id } });
  await expect.poll(() => logOf('gateway')).toContain(last.headers.get('x-request-id'));

  const sensitive = [
    ...siteSecrets(),
    ...[owner, applicant].flatMap(({ lname, cookies }) => [lname, ...cookies.values()]),
    ...links.flatMap(({ searchParams }) => [...searchParams.values()]),
    ...Object.values(confidences).map(({ text }) => text),
    PASSWORD,
    reporter.name,
    search,
    unsubscribeToken,
    'cv.pdf',
  ].flatMap((text) => [text, encodeURIComponent(text)]);
  const ours = Object.entries(stack().processes).filter(([, { url }]) => url);
  expect(ours).toHaveLength(10);
  for (const [name] of ours) {
    const log = logOf(name);
    expect(log, name).toContain('"listening"');
    expect
      .soft(
        sensitive.filter((text) => log.includes(text)),
        name,
      )
      .toEqual([]);
    for (const [what, shape] of Object.entries(SHAPES))
      expect.soft(shape.exec(log)?.[0], `${what} in ${name}`).toBeUndefined();
  }
});
