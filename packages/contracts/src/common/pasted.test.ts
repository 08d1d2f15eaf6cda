import { expect, test } from 'vitest';
import { applyBody } from '../production/inputs/applications.ts';
import { originalLink } from '../production/inputs/production.ts';
import { profileBody } from '../production/inputs/profile.ts';
import { anyEmail, email, requiredText, text } from './fields.ts';

const messagesOf = (schema, typed) => schema.safeParse(typed).error?.issues.map(({ message }) => message);

test.each([
  'Prøve Ét <Navn@example.org>',
  '"Ét, Prøve (Film @ Vest)" <navn@example.org>; ',
  `${'Et meget langt navn '.repeat(20)}< navn@example.org >`,
  '<navn@example.org>',
  "'navn@example.org' <NAVN@example.org>",
  'navn@example.org<mailto:navn@example.org>',
  'Prøve Ét [mailto:navn@example.org]',
  'Prøve Ét (navn@example.org)',
  'navn@example.org (Prøve Ét)',
  'mailto:navn@example.org?subject=Hej',
  '»navn@example.org«',
  "'navn@example.org'",
  'navn@example.org,',
  'navn@example.org.\v',
])('%j is one address', (typed) => {
  expect([email().parse(typed), anyEmail().parse(typed)]).toEqual(['navn@example.org', 'navn@example.org']);
});

test('an apostrophe stays in its address, also when a phone has curled it', () => {
  for (const typed of ["O'Neil <o'neil@example.org>", 'o’neil@example.org'])
    expect(email().parse(typed)).toBe("o'neil@example.org");
});

test.each([
  'a@example.org, b@example.org',
  'a@example.org;b@example.org',
  'a@example.org og b@example.org',
  'a@example.org/b@example.org',
  'a@example.org\u0085b@example.org',
  'A <a@example.org>, B <b@example.org>',
  'a@example.org, B <b@example.org>',
  Array.from({ length: 40 }, (_, number) => `navn${number}@example.org`).join('\r\n'),
])('%j is refused as several addresses', (typed) => {
  for (const schema of [email(), anyEmail()])
    expect(messagesOf(schema, typed)).toEqual(['Skriv kun én emailadresse ad gangen.']);
});

test.each([
  'anna hansen@example.org',
  'anna,hansen@example.org',
  'A <anna hansen@example.org>',
  'a@@example.org',
  'anna(9@example.org',
])('%j is not cut down to someone else’s address', (typed) =>
  expect(messagesOf(email(), typed)).toEqual(['Skriv en gyldig emailadresse.']),
);

const linkFields = [applyBody.shape.resume, applyBody.shape.link, profileBody.shape.links];
const inEachField = (typed) => linkFields.map((schema, index) => schema.safeParse(index === 2 ? [typed] : typed));

test.each([
  '@navn.film',
  'https://@navn.film',
  'navn@example.org',
  'www.example,org',
  'https://www.example,org/reel',
  'www.example..org',
  'https://www.example',
  'example.org;example.com',
  'https://example.org/a,https://example.org/b',
  'http//example.org',
  'https://https://example.org',
  'showreel.mp4',
  'CV.PDF',
  '20000001',
  '20.30.40.50',
  'https://20.00',
])('%j is refused as a link', (typed) => {
  expect([...inEachField(typed), originalLink.safeParse(typed)].filter(({ success }) => success)).toEqual([]);
});

test('a user name is told from a link', () => {
  expect(messagesOf(applyBody.shape.link, '@navn.film')).toEqual([expect.stringContaining('brugernavn')]);
});

test.each([
  ['navn.film', 'https://navn.film'],
  ['www.example.org/@navn.film', 'https://www.example.org/@navn.film'],
  ['blåbær.example:8080?a=1,2', 'https://blåbær.example:8080?a=1,2'],
  ['example.org/cv.pdf', 'https://example.org/cv.pdf'],
  ['http://192.0.2.1/reel', 'http://192.0.2.1/reel'],
  ['https://example.org/Film_(2020)', 'https://example.org/Film_(2020)'],
  ['https://example.org/web/2020/https://example.com', 'https://example.org/web/2020/https://example.com'],
  ['<https://example.org/reel>', 'https://example.org/reel'],
  ['(www.example.org/reel).', 'https://www.example.org/reel'],
  ['“example.org/reel”', 'https://example.org/reel'],
  ['https://example.org/123,', 'https://example.org/123'],
])('%j is the link %j', (typed, link) => {
  expect(inEachField(typed).map(({ data }) => data)).toEqual([link, link, [link]]);
  if (typed.includes('://')) expect(originalLink.parse(typed)).toBe(link);
});

test.each(['\r\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029'])('%j is stored as a plain line break', (mark) => {
  expect(text(4).parse(`${mark}a${mark}${mark}b${mark}`)).toBe('a\n\nb');
  expect(messagesOf(requiredText(4, 'Mangler.'), mark)).toEqual(['Mangler.']);
  expect(messagesOf(applyBody.shape.link, `example.org/reel${mark}kode`)).toEqual([
    expect.stringContaining('kun selve linket'),
  ]);
});
