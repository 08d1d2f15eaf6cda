import { expect, test } from 'vitest';
import { matcherFor } from './match-words.ts';

test.each([
  ['rene kjærgård', 'René Kjærgaard'],
  ['KJAERGAARD René', 'Rene Kjærgård'],
  ['soeren', 'Søren'],
  ['re', 'René'],
  ['René'.normalize('NFD'), 'René'],
  ['annemarie', 'Anne-Marie'],
  ['anne-marie', 'Anne Marie'],
  ['erik', 'Bo-Erik'],
  ['o’brien', "O'Brien"],
  ['lukasz thordur', 'Łukasz Þórður'],
  ['effekt', 'videoeffekt'],
  ['\u200b𝐑𝐞𝐧𝐞\u00a0', 'René'],
  ['+45 12', '+45 12 34 56 78'],
  [' ', 'René'],
])('"%s" finds "%s"', (typed, text) => {
  expect(matcherFor(typed)(text)).toBe(true);
});

test.each([
  ['rene hansen', 'René Kjærgaard'],
  ['larsen', 'Lars Enevold'],
  ['.*', 'René'],
])('"%s" does not find "%s"', (typed, text) => {
  expect(matcherFor(typed)(text)).toBe(false);
});
