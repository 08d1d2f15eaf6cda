import { memberBody } from '@filmhold/contracts/production/inputs/crew';
import { describePay, type Pay } from '@filmhold/contracts/production/pay';
import { roles } from '@filmhold/contracts/production/roles';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSheet } from './read-sheet.ts';

const fee = (amount, unit = 'dag') => ({ type: 'fast', amount, unit }) as Pay;
const ONE = { name: 'Prøve Ét', role: 'belysningsmester', email: 'et@example.org', phone: '+45 20 00 00 01' };
const TWO = { name: 'Prøve To', role: 'fotograf', email: null, phone: '20000002' };
const CREW = [
  { ...ONE, pay: fee(3500), problems: [] },
  { ...TWO, pay: fee(4000.5), problems: [] },
];
const HEADER = 'Navn|Funktion|Telefon|E-mail|Dagsløn';
const FIRST = 'Prøve Ét|Gaffer|+45 20 00 00 01|et@example.org|3.500,-';
const SECOND = 'Prøve To|DoP|20000002||4.000,50';

/** The samples are written with | between their cells. */
const read = (lines: string[], delimiter = '\t') => readSheet(lines.join('\n').replaceAll('|', delimiter));
const withCell = (heading: string, cell: string) => read([`Navn|Stilling|${heading}`, `Prøve Ét|Runner|${cell}`])[0]!;

describe.each(['\t', ';', ',', ', '])('cells separated by %j', (delimiter) => {
  test.each(
    Object.entries({
      'a header': [HEADER, FIRST, SECOND],
      'no header': [FIRST, SECOND],
      'a title and no header': ['Holdliste for Prøvefilm', '', FIRST, SECOND],
      'a title block and empty rows': ['Crew', 'Titel:|Prøvefilm; 2. udkast', '||||', HEADER, '', FIRST, '||', SECOND],
      'Windows line ends': [`\uFEFF${HEADER}\r`, `${FIRST}\r`, `${SECOND}\r`, ''],
      'departments and sums': [HEADER, 'LYS & GRIP||||', FIRST, 'Kameraafdelingen', HEADER, SECOND, 'I alt||||7500'],
      'a sum with no label': [FIRST, SECOND, '||||7500'],
      'English headings in another order': [
        'DAY RATE (DKK)|e-mail address|Job title|Mobile no.|Full name',
        '3500|ET@example.org|gaffer|+45 20 00 00 01|Prøve Ét',
        '4000.50|-|Director of Photography|20000002|Prøve To',
      ],
      'first and last names, and extra columns': [
        'Nr.|Efternavn|Fornavn|Rolle/funktion|Pårørendes tlf.|Tlf.|Mail|Dage|Sats|I alt',
        '1|Ét|Prøve|Lysmester|20000009|+45 20 00 00 01|et@example.org|10|3500|35000',
        '2|To|Prøve|Foto|20000009|20000002||2|4000,50|8001',
      ],
      'extra columns and no header': [
        '1|Lys|Gaffer|Prøve Ét|har egen bil|et@example.org|+45 20 00 00 01|3500|5|05.03.2027',
        '2|Kamera|DoP|Prøve To|||20000002|4000,50|2|06.03.2027',
      ],
      'quoted cells with line breaks': [
        `${HEADER}|Note`,
        '"Prøve\nÉt"|"Gaffer"|+45 20 00 00 01|et@example.org|"3.500,-"|"Har bil,\nog ""lys"""',
        `${SECOND}|`,
      ],
      'a quotation mark that is never closed': [HEADER, `"${FIRST}`, SECOND],
      'ditto marks': [`${HEADER}|Note`, `${FIRST}|"`, `${SECOND}|"`],
      'invisible characters and text markers': [
        HEADER,
        "Prøve\u00A0Ét\u200B | Gaf\u00ADfer|'+45\u00A020 00 00 01|mailto:et@example.org|kr.\u00A03.500",
        'Prøve  To|DoP|="20000002"|\u200B|4\u202F000,50 kr.',
      ],
      'addresses beside the names': [
        'Prøve Ét <et@example.org>|Gaffer|+45 20 00 00 01|3500',
        'Prøve To|DoP|20000002|4000,50',
      ],
    }),
  )('are read with %s', (_form, lines) => {
    expect(read(lines, delimiter)).toEqual(CREW);
  });
});

test('Filmhold’s own export is read back', () => {
  const lines = [
    'Stilling|Navn|Kontaktinformation|Dage|Antal dage|Løn|Sats|I alt',
    'Belysningsmester|Prøve Ét|+45 20 00 00 01, et@example.org|5.–6. marts|2|Fast honorar, 3.500 kr. pr. dag|3500|7000',
    'Fotograf (2. unit (nat))|Prøve To|Tlf. 20000002|5. marts|1|Fast honorar, 4.000,50 kr. pr. dag|4000,5|4000,5',
  ];
  expect(read(lines)).toEqual(CREW);
});

test('every role is read by its label, its id and its synonyms', () => {
  for (const { id, label, synonyms } of roles)
    for (const name of [id, label, ...synonyms]) expect(read([`Prøve Ét|${name}`])[0]?.role, name).toBe(id);
});

describe('pay', () => {
  test.each<Pay | null>([
    null,
    { type: 'uloennet' },
    { type: 'efter-aftale' },
    { type: 'overenskomst', amount: 14_250.75, unit: 'uge' },
    { type: 'udskudt', amount: 20_000, unit: 'samlet' },
    fee(250, 'time'),
  ])('is read as Filmhold describes it: %j', (pay) => {
    expect(withCell('Løn', describePay(pay))).toMatchObject({ pay, problems: [] });
  });

  test.each([
    ['Honorar', '3500', fee(3500)],
    ['Timeløn', '250', fee(250, 'time')],
    ['Kr./uge', '15.000', fee(15_000, 'uge')],
    ['Weekly rate', 'DKK 15000', fee(15_000, 'uge')],
    ['Samlet honorar', '20.000,-', fee(20_000, 'samlet')],
    ['Dagsløn ekskl. moms', '3500', fee(3500)],
    ['Dagsløn', '20.000 i alt', fee(20_000, 'samlet')],
    ['Dagsløn', '250 kr/t', fee(250, 'time')],
    ['Dagsløn|I alt', '|20000', fee(20_000, 'samlet')],
    ['Dagsløn|I alt', '|0', null],
    ['Dagsløn|Overtidssats', '3500|500', fee(3500)],
    ['Dage i alt', '12', null],
    ['Løntype|Beløb|Enhed', 'Udskudt|900|uge', { type: 'udskudt', amount: 900, unit: 'uge' }],
  ])('under %j, %j is read', (heading, cell, pay) => {
    expect(withCell(heading, cell)).toMatchObject({ pay, problems: [] });
  });

  test.each([
    ...['3,500', '3000-3500', '3500/4000', '5 dage à 3500', '€500', '500 EUR', '3500?', '-3500', '3,5k', '#REF!'].map(
      (cell) => ['Løn', cell],
    ),
    ['Månedsløn', '35000'],
    ['Løn (EUR)', '500'],
    ['Løn (1.000 kr.)', '3,5'],
    ['Dagsløn|Timeløn', '3500|400'],
    ['Løn|Sats', 'Ulønnet|400'],
  ])('under %j, %j is not guessed', (heading, cell) => {
    expect(withCell(heading, cell)).toMatchObject({ pay: null, problems: [expect.stringContaining('lønnen')] });
  });
});

test.each([
  ['Prøve Ét|Kok||', { role: null }, 'Vi kender ikke stillingen „Kok“'],
  ['Prøve Ét|Gaffer assistent||', { role: null }, 'Vi kender ikke'],
  ['Prøve Ét|Photographer||', { role: null }, 'Fotograf eller Stillfotograf'],
  ['Prøve Ét|Instruktør/klipper||', { role: null }, 'Instruktør eller Klipper'],
  ['Prøve Ét|||', { name: 'Prøve Ét' }, 'Stillingen mangler'],
  ['|Runner||', { name: null }, 'Navnet mangler'],
  ['TBA|Runner||', {}, 'ligner ikke et navn'],
  [`${'Prøve '.repeat(20)}|Runner||`, {}, 'Navn: Teksten må højst være 100 tegn'],
  ['Prøve Ét|Runner|4,52E+09|', { phone: null }, 'forkortet telefonnummeret til „4,52E+09“'],
  ['Prøve Ét|Runner|#ERROR!|', {}, 'ligner ikke et telefonnummer'],
  ['Prøve Ét|Runner||et@example.org; to@example.org', {}, 'flere emailadresser'],
  ['Prøve Ét|Runner||prove et@example.org', { email: 'prove et@example.org' }, 'ikke en gyldig emailadresse'],
])('the row %j says what is wrong', (line, fields, problem) => {
  expect(read([HEADER, line])).toMatchObject([{ ...fields, problems: [expect.stringContaining(problem)] }]);
});

test('without a header, an unclear name or amount is a problem', () => {
  expect(read(['Prøve|Odense|Runner'])[0]?.problems).toEqual([expect.stringContaining('flere kolonner')]);
  expect(read(['Prøve Ét|Runner|3.5E+03'])[0]?.problems).toEqual([expect.stringContaining('lønnen')]);
  expect(read(['Prøve Ét|Runner|5000|3500'])[0]?.problems).toEqual([expect.stringContaining('„5000“ og „3500“')]);
});

test('a person who is listed again is marked, but a namesake with another address is not', () => {
  const rows = read([HEADER, FIRST, 'Prøve Ét|Grip||x@example.org', 'Prøve Tre|Grip||et@example.org', 'PRØVE ÉT|Grip']);
  expect(rows.map(({ problems }) => problems.length)).toEqual([0, 0, 1, 1]);
});

test('whatever the cells hold, a row without problems is a valid member', async () => {
  const pieces = [...`${FIRST}|${SECOND}`.split('|'), '"', '\n', ',', ';', '<', '999999999999', 'ø'.repeat(101)];
  const cell = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary' })), { maxLength: 2 });
  const row = fc.tuple(cell, fc.nat(4)).map(([parts, at]) => FIRST.split('|').with(at, parts.join('')).join('|'));
  await fc.assert(
    fc.property(row, fc.constantFrom([HEADER], []), fc.constantFrom('\t', ';', ','), (line, header, delimiter) => {
      const sound = read([...header, SECOND, line], delimiter).filter(({ problems }) => problems.length === 0);
      for (const member of sound) expect(memberBody.safeParse(member).error).toBeUndefined();
    }),
    { numRuns: 500 },
  );
});
