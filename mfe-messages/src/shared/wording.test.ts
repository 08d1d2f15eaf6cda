import { expect, test } from 'vitest';
import { nameOf, otherManagerNames, otherName, preview, timeOrDay } from './wording.ts';

const asta = { userId: 'a', name: 'Asta' };
const bo = { userId: 'b', name: 'Bo' };

test('a message shows its time for 24 hours, then its day', () => {
  const sent = '2026-12-05T08:05:00.000Z';
  expect(timeOrDay(sent, Date.parse('2026-12-06T08:04:59.999Z'))).toBe('09.05');
  expect(timeOrDay(sent, Date.parse('2026-12-06T08:05:00.000Z'))).toBe('5. dec.');
});

test('a conversation is named for the other participant, or for both until the reader is known', () => {
  expect(otherName({ participants: [asta, bo] }, 'a')).toBe('Bo');
  expect(otherName({ participants: [asta, bo] }, undefined)).toBe('Asta og Bo');
});

test('with several managers, the counterpart gives the name and the rest are named beside', () => {
  const participants = [
    asta,
    bo,
    { userId: 'c', name: 'Cille' },
    { userId: 'd', name: 'Dan' },
    { userId: 'e', name: 'Eva', left: true as const },
  ];
  const sides = { participants, counterpartId: 'b' };
  expect([otherName(sides, 'a'), otherManagerNames(sides, 'a')]).toEqual(['Bo', 'Cille og Dan']);
  const previews = ['a', 'b', 'c'].map((senderId) =>
    preview({ ...sides, lastMessage: { senderId, content: 'Hej' } }, 'a'),
  );
  expect(previews).toEqual(['Dig: Hej', 'Hej', 'Cille: Hej']);
});

test.each([[[asta]], [[asta, { ...bo, name: '' }]]])('someone absent or nameless is unknown: %j', (participants) => {
  expect(otherName({ participants }, 'a')).toBe('Ukendt bruger');
  expect(nameOf(participants, 'b')).toBe('Ukendt bruger');
});
