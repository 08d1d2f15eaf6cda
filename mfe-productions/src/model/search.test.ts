import { expect, test } from 'vitest';
import { readSearch, searchPath } from './search.ts';

const read = (query: string) => readSearch(new URLSearchParams(query));

test('skills is read as role, and role wins over it', () => {
  expect(read('skills=klipper').role).toBe('klipper');
  expect(read('skills=klipper&role=fotograf').role).toBe('fotograf');
});

test('a role or region may be written as its name, in any case', () => {
  expect(read('role=SMINKØR&location=sjælland')).toMatchObject({ role: 'sminkoer', location: 'Sjælland', page: 1 });
});

test.each(['0', '-3', '1.5', 'to', '', '1e99'])('the page "%s" is read as the first', (page) => {
  expect(read(`page=${page}`).page).toBe(1);
});

test('words, type and paid work come back from their own path', () => {
  const search = read('paid=1&type=Kortfilm&q=+lys+%26+lyd+');
  expect(searchPath(search)).toBe('/produktioner?q=lys+%26+lyd&type=kortfilm&paid=true');
  expect(read('paid=false').paid).toBe('');
});

test('a path holds only the filters that are set, and the page only above 1', () => {
  expect(searchPath({ page: 1 })).toBe('/produktioner');
  expect(searchPath({ location: 'Fyn', page: 2 })).toBe('/produktioner?location=Fyn&page=2');
});
