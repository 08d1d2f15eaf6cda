import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Checklist } from './checklist.tsx';
import { signUpSchema } from './schemas.ts';

function missingFrom(password: string) {
  const items = renderToStaticMarkup(<Checklist password={password} />).split('</li>');
  return items.filter((item) => item.includes('(mangler)'));
}

function errorsOf(password: string) {
  const form = { fname: 'Åse', lname: 'Ørum', email: 'aase@example.org', password, repeat: password };
  return signUpSchema.safeParse(form).error?.issues.map(({ path, message }) => [path.join('.'), message]) ?? [];
}

test.each([
  ['Abcde1!', 'Mindst 8 karakterer', 'Koden skal være over 8 karakterer.'],
  ['abcdefæ1!', 'Mindst 1 stort bogstav', 'Koden skal indeholde mindst 1 stort bogstav.'],
  ['ABCDEFØ1!', 'Mindst 1 lille bogstav', 'Koden skal indeholde mindst 1 lille bogstav.'],
  ['Abcdefgh!', 'Mindst 1 tal', 'Koden skal indeholde mindst 1 tal.'],
  ['Abcdefg1-', 'Mindst 1 specialtegn', 'Koden skal indeholde mindst 1 specialtegn'],
])('the checklist and the form agree that "%s" lacks "%s"', (password, rule, message) => {
  expect(missingFrom(password)).toEqual([expect.stringContaining(rule)]);
  expect(errorsOf(password)).toEqual([['password', expect.stringMatching(`^${message}`)]]);
});
