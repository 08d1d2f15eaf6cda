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

test.each([
  'Natoptagelse kl. 22.00-04.30',
  'Ring mellem 20.00-22.30',
  '2200 0430',
  'CVR 25123456',
  'Ring til Opdigtet Film ApS, CVR-nr.: 25 12 34 56',
  'CVR:\n25123456',
  'Vores CVR nummer er DK 25 12 34 56',
  'DK25123456',
  'Reg. 1234 konto 23456789',
  'Kontonr. 0012345678',
  'Policenummer 23456789',
  'callsheet_20270324.pdf',
  'Ring, når du har læst 20270324-callsheet.pdf',
  'Se Dagsplan 24032027.pdf',
  'Dagsplan 20270324',
  'Titel: 20270324',
  '24 03 2027',
  'På film 2019 2023',
  'Vi har 25000000 at gøre godt med',
  '25 000 000',
  'Optikker: 24 35 50 85 mm',
  'Vi optager 21 22 23 24 marts',
  'Scene 21 22 23 24 25',
  'Se instagram.com/p/23456789',
  'www.example,org',
  '@navn.film',
])('%j has no link', (text) => expect(findLinks(text)).toEqual([{ text }]));

test.each([
  '20000001',
  'Anna Prøve 20000001',
  'anna@example.org 20000001',
  'Anna, 20000001 (helst sms)',
  'Ring til mig på 20000001 efter kl. 16',
  'Kontakt Anna på 20000001',
  'Mit nummer er 2000 0001',
  'Telefonnummer:\n20000001',
  'tlf.nr. 20.00.00.01',
  'Mobil 200 00 001',
  'Anna træffes på 20 00 00 01 hele dagen',
  'CVR 25123456, tlf. 20000001',
  'Kl. 22.00-04.30: 20 00 00 01',
  'Tlf20000001',
])('%j has one phone number', (text) => {
  expect(findLinks(text).flatMap(({ href }) => (href?.startsWith('tel:') ? href : []))).toEqual(['tel:+4520000001']);
});

test.each([
  ['Tlf. 20121980', ['tel:+4520121980']],
  ['20 12 19 80', ['tel:+4520121980']],
  ['20000001/30000002', ['tel:+4520000001', 'tel:+4530000002']],
  ['20000001 eller 30000002', ['tel:+4520000001', 'tel:+4530000002']],
  ['Tlf. 0046 70 000 00 01', ['tel:+46700000001']],
])('%j is linked', (text, hrefs) => expect(findLinks(text).flatMap(({ href }) => href ?? [])).toEqual(hrefs));

test('a soft line break that is already stored shows as a line break, and ends a link', () => {
  expect(findLinks('www.example.org/a\vTak')).toEqual([
    { text: '' },
    { text: 'www.example.org/a', href: 'https://www.example.org/a' },
    { text: '\nTak' },
  ]);
});
