import { expect, test } from 'vitest';
import { applyBody } from '../production/inputs/applications.ts';
import { originalLink } from '../production/inputs/production.ts';
import { role } from '../production/inputs/role.ts';
import { addressKey } from './address-key.ts';
import { anyEmail, blankable, clearable, email, optionalText, requiredText, text } from './fields.ts';

const resume = (typed) => applyBody.shape.resume.safeParse(typed);

test.each(['\u200b', '\u00ad \u2060', '\u3164', '\u2800\n\ufeff', '\u202a\u202c', '\ufffc', '\u0007'])(
  '%j is a blank text',
  (typed) => {
    expect(requiredText(10, 'Mangler.').safeParse(typed).error.issues[0].message).toBe('Mangler.');
    expect(optionalText(10).parse(typed)).toBe('');
    expect(clearable(text(10)).parse(typed)).toBeNull();
    expect(blankable(role('Mangler.')).parse(typed)).toBeUndefined();
  },
);

test('a text that shows something is stored with its joiners and marks', () => {
  for (const typed of ['👩\u200d🎤', 'film\u00adhold', '❤\ufe0f']) expect(text(20).parse(typed)).toBe(typed);
});

test.each(['\u200bnavn@example.org', 'navn@example.org \u200b', '\u202aNavn@exam\u00adple.org\u202c'])(
  '%j is the plain address',
  (typed) => expect([email().parse(typed), anyEmail().parse(typed)]).toEqual(['navn@example.org', 'navn@example.org']),
);

test('the two spellings of a domain have one key, and other addresses their own', () => {
  expect(addressKey('A@Blåbær.example')).toBe('a@xn--blbr-roah.example');
  expect(addressKey('a@xn--blbr-roah.example')).toBe('a@xn--blbr-roah.example');
  for (const odd of ['a@example.org/b', 'a@example.org:80', 'a@', 'a@blaabaer.example']) {
    expect(addressKey(odd)).toBe(odd);
  }
});

test.each([
  'https://example.org/reel kode: 1234',
  'example.org/reel (kode 1234)',
  'Showreel: https://example.org/reel',
  'https://example.org/a\u00a0https://example.org/b',
  'https://example.org/reel\nkode',
])('%j is refused for the words beside its link', (typed) => {
  for (const { error } of [resume(typed), originalLink.safeParse(typed)]) {
    expect(error.issues.map(({ message }) => message)).toEqual([expect.stringContaining('kun selve linket')]);
  }
});

test('a pasted link loses its invisible characters, and words with no link are no link', () => {
  expect(resume('\u200bexample.org/reel\u200e ').data).toBe('https://example.org/reel');
  expect(originalLink.parse('https://example.org/a\u200b')).toBe('https://example.org/a');
  expect(originalLink.safeParse('ikke et link').error.issues[0].message).toMatch(/^Originalt link skal være/);
  expect(resume('ikke et link').error.issues[0].message).toMatch(/^Linket ser ikke rigtigt ud/);
});
