// Covers: mfe-productions, production, upload, mail
import { mailWith } from '../support/mail.ts';
import { admin, newUser, PASSWORD, signedUpUser, unique } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';
import { formWith, send } from './send.ts';

const MARKUP = '"></script><img src=x>';
const HEADER = '\r\nX-Smuglet: ja';

test("a user's text stays text in a page, a mail and an HTTP header", async () => {
  const [producer, worker] = await Promise.all([newUser(), signedUpUser({ lname: MARKUP + HEADER })]);
  const mark = unique();
  const { id, path } = await publish(producer, {
    title: `${mark} ${MARKUP}$'${HEADER}`,
    description: MARKUP,
    company: MARKUP,
  });
  const { secure_url: resume } = await worker.call('POST /api/uploadresume', {
    body: formWith('resume', 'Mit CV', `cv"; filename="x.html${HEADER}.txt`),
  });
  await apply(worker, id, { resume });

  for (const page of [path, `/produktioner?${new URLSearchParams({ q: `${mark} ${MARKUP}` }).toString()}`]) {
    const { text } = await send(undefined, `GET ${page}`);
    expect(text, page).toContain(mark);
    expect(text, page).not.toContain('<img src=x');
  }

  const { ID, HTML, Subject } = await mailWith(producer.email, mark);
  const headers = await (await fetch(`${stack().mailUrl}/api/v1/message/${ID}/headers`)).json();
  expect(Subject).toContain(MARKUP);
  expect(Object.keys(headers)).not.toContain('X-Smuglet');
  expect(HTML).toContain('&lt;img src=x');
  expect(HTML).not.toContain('<img src=x');

  const download = await send(producer, `GET ${new URL(resume).pathname}`);
  expect(download.headers.get('content-disposition')).toBe(
    String.raw`attachment; filename="cv\"; filename=\"x.htmlX-Smuglet: ja.txt"`,
  );
  const redirect = await send(undefined, 'GET /api/unsubscribe/:token', { params: { token: HEADER } });
  expect([download.headers.has('x-smuglet'), redirect.headers.has('x-smuglet')]).toEqual([false, false]);
});

test("a user's text is never an operator or a pattern in a query", async () => {
  const [user, moderator] = await Promise.all([newUser(), admin()]);
  const title = `Mørke ${unique()}`;
  await publish(user, { title });
  expect((await send(undefined, 'POST /api/login', { body: { email: { $ne: '' }, password: PASSWORD } })).status).toBe(
    400,
  );
  const search = (q: string) => user.call('GET /api/productions', { query: { q } });
  expect([(await search(title)).total, (await search(`findesikke|${title}`)).total]).toEqual([1, 0]);
  const findUsers = async (q: string) => (await moderator.call('GET /api/admin/users', { query: { q } })).users.length;
  expect([await findUsers(user.email), await findUsers(`${user.email}.*`)]).toEqual([1, 0]);
});
