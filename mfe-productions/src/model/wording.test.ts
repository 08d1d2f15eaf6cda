import { expect, test } from 'vitest';
import { applicationCount, excerpt } from './wording.ts';

test('only a text that is too long gets an ellipsis', () => {
  expect(excerpt('Ærø!', 4)).toBe('Ærø!');
  expect(excerpt('Ærø i regn', 4)).toBe('Ærø…');
  expect(excerpt('Ærø. I regn', 5)).toBe('Ærø…');
});

test('an emoji counts as one character, and is kept whole', () => {
  expect(excerpt('a👩‍🎤🇩🇰b', 3)).toBe('a👩‍🎤🇩🇰…');
});

test('a mark stays with the plain letter before it', () => {
  expect(excerpt('Pa\u030A landet', 2)).toBe('Pa\u030A…');
});

test('only one is singular', () => {
  expect([0, 1, 1200].map(applicationCount)).toEqual(['0 ansøgninger', '1 ansøgning', '1.200 ansøgninger']);
});
