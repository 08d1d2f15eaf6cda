import { fold } from '@filmhold/contracts/common/match-words';
import { expect, test } from 'vitest';
import { phrasesIn } from './words.ts';

// The pages cannot afford the table that `phrasesIn` transliterates by, so `fold` has a short one of its own.
test('the pages fold the letters of Latin-1 and Latin Extended-A as the directory does', () => {
  const letters = Array.from({ length: 0x180 - 0xc0 }, (_, at) => String.fromCodePoint(0xc0 + at));
  const lettersIn = (text) => text.match(/\p{L}/gu)?.join('') ?? '';
  const differing = letters.filter((letter) => lettersIn(fold(letter)) !== fold(phrasesIn(letter).flat().join('')));
  expect(differing).toEqual([]);
});
