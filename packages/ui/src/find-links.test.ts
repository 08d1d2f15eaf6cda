import { expect, test } from 'vitest';
import { findLinks } from './find-links.ts';

test.each([
  ['20 00 00 01', ['tel:+4520000001']],
  ['Tlf.2000 0001.', ['tel:+4520000001']],
  ['20-00-00-01', ['tel:+4520000001']],
  ['(+45) 20000001', ['tel:+4520000001']],
  ['0045 20000001', ['tel:+4520000001']],
  ['+45 20 00 00 01 30 00 00 02', ['tel:+4520000001', 'tel:+4530000002']],
  ['+46 (0)70-000 00 01', ['tel:+46700000001']],
  ['åse@ærø.example.org/20000001', ['mailto:åse@ærø.example.org', 'tel:+4520000001']],
  ['20000001@example.org', ['mailto:20000001@example.org']],
  ['Se (www.example.org/reel/20000001).', ['https://www.example.org/reel/20000001']],
  ['Ledig 24-03-2027, 24.03.2027 og 2027-03-24. På film 2019-2023.', []],
  ['Konto 200000010002', []],
  ['javascript:alert(1)', []],
  ['ftp://example.org og //example.org, f.eks. cv.pdf', []],
  ['Mail:anna@example.org, »bo@example.org«', ['mailto:anna@example.org', 'mailto:bo@example.org']],
  ['mailto:anna@example.org', ['mailto:anna@example.org']],
  ['https://example.org/@anna.b og WWW.example.org', ['https://example.org/@anna.b', 'https://WWW.example.org']],
])('%s', (text, hrefs) => {
  const parts = findLinks(text);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});

test.each([
  ['', "o'neil@example.org", '', "mailto:o'neil@example.org"],
  ["'", 'o’neil@example.org', "'", "mailto:o'neil@example.org"],
  ['»', 'https://example.org/c', '«', 'https://example.org/c'],
  ['„', 'www.example.org/c', '“', 'https://www.example.org/c'],
  ['', 'https://example.org/Film_(2020)', '', 'https://example.org/Film_(2020)'],
  ['(se ', 'https://example.org/Film_(2020)', ').', 'https://example.org/Film_(2020)'],
  ['Ring\u00a0', '+45\u00a020\u00a000\u00a000\u00a001', '\u00a0nu', 'tel:+4520000001'],
  ['', '20\u202f00\u202f00\u202f01', '', 'tel:+4520000001'],
  ['\u202a', '20\u201100\u201100\u201101', '\u202c', 'tel:+4520000001'],
])('%s%s%s is linked exactly', (before, text, after, href) => {
  expect(findLinks(before + text + after)).toEqual([{ text: before }, { text, href }, { text: after }]);
});
