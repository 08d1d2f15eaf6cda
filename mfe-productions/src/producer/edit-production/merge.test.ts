import { expect, test } from 'vitest';
import { blankPosition, blankProducer, blankProduction } from '../production-form/form-values.ts';
import { merge } from './merge.ts';

const position = (role: string, fields = {}) => ({ ...blankPosition, role, ...fields });
const base = { ...blankProduction, title: 'Natskud', positions: [position('fotograf'), position('klipper')] };
const pay = { type: 'fast', amount: '3.500', unit: 'dag' };
const told = ({ changes }) => changes.map(({ part, isConflict }) => [part.label, isConflict]);

test('changes to different parts are all kept, also within one position', () => {
  const mine = { ...base, title: 'Dagskud', positions: [position('klipper'), position('fotograf', { count: '2' })] };
  const theirs = { ...base, deadline: '2099-01-01', positions: [position('fotograf', { pay }), position('runner')] };
  const merged = merge(base, mine, theirs);
  expect(merged.values).toEqual({
    ...base,
    title: 'Dagskud',
    deadline: '2099-01-01',
    positions: [position('fotograf', { count: '2', pay }), position('runner')],
  });
  expect(told(merged)).toEqual([
    ['Ansøgningsfrist', false],
    ['Løn (Fotograf)', false],
    ['Stillingen Runner', false],
    ['Stillingen Klipper', false],
  ]);
});

test('where both have changed a part, what is typed stays, unless they agree', () => {
  const mine = { ...base, title: 'Min', company: 'Ens', positions: [position('fotograf'), blankPosition] };
  const positions = [position('fotograf'), position('klipper', { pay })];
  const merged = merge(base, mine, { ...base, title: 'Deres', company: 'Ens', positions });
  expect(merged.values).toEqual(mine);
  expect(told(merged)).toEqual([
    ['Titel', true],
    ['Stillingen Klipper', true],
  ]);
});

test('a draft with a blank base gets what it lacks, and asks about the rest', () => {
  const mine = { ...base, title: 'Min', producerContactInfo: blankProducer };
  const producerContactInfo = { ...blankProducer, phone: '20 00 00 00' };
  const theirs = { ...base, producerContactInfo, positions: [...base.positions, position('runner')] };
  const merged = merge({ shootStart: '', shootEnd: '', positions: [] }, mine, theirs);
  expect(merged.values).toEqual({ ...theirs, title: 'Min' });
  expect(told(merged).filter(([, isConflict]) => isConflict)).toEqual([['Titel', true]]);
});

test('a colleague’s requirements and phone number come into a draft that knows neither field', () => {
  const { crewPhone: _crewPhone, ...known } = base;
  const draft = { ...known, positions: [position('fotograf', { requires: undefined })] };
  const theirs = { ...base, crewPhone: '20 00 00 00', positions: [position('fotograf', { requires: ['ownCar'] })] };
  const merged = merge(draft, draft, theirs);
  expect(merged.values).toEqual(theirs);
  expect(told(merged)).toEqual([
    ['Produktionens telefon', false],
    ['Krav (Fotograf)', false],
  ]);
});
