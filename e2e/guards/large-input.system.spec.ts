// Covers: every slice
import { once } from 'node:events';
import { request } from 'node:http';
import { newUser } from '../support/people.ts';
import { stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';
import { cookieOf } from './send.ts';

const MEGABYTE = 1024 * 1024;
const FORM = 'multipart/form-data; boundary=b';
const fileStart = (field: string) => `--b\r\ncontent-disposition: form-data; name="${field}"; filename="a"\r\n\r\n`;

/** The request is never ended, so a reply shows that the server did not wait for the rest. */
async function statusOfUnfinished(path: string, headers: Record<string, string | number>, start: string) {
  const sending = request(stack().url + path, { method: 'POST', headers }).on('error', () => undefined);
  sending.write(start);
  const [response] = await once(sending, 'response');
  sending.destroy();
  return response.statusCode;
}

test('input past a limit is refused before the rest of it has been sent', async () => {
  const cookie = cookieOf(await newUser());
  const declared = (type: string, bytes: number) => ({ cookie, 'content-type': type, 'content-length': bytes });
  expect({
    json: await statusOfUnfinished('/api/production/add', declared('application/json', MEGABYTE / 2 + 1), '{'),
    picture: await statusOfUnfinished('/api/uploadadimage', declared(FORM, 26 * MEGABYTE), fileStart('my_file')),
    cv: await statusOfUnfinished('/api/uploadresume', declared(FORM, 21 * MEGABYTE), fileStart('resume')),
    cvOfUnknownLength: await statusOfUnfinished(
      '/api/uploadresume',
      { cookie, 'content-type': FORM },
      fileStart('resume') + 'x'.repeat(21 * MEGABYTE),
    ),
  }).toEqual({ json: 413, picture: 413, cv: 413, cvOfUnknownLength: 413 });

  const fromVisitor = { ...declared(FORM, MEGABYTE), cookie: '' };
  expect(await statusOfUnfinished('/api/uploadresume', fromVisitor, fileStart('resume'))).toBe(401);
});
