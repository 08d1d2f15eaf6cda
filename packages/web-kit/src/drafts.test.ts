import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  draftsFor,
  loadDraft,
  reserveDraftsFor,
  storeDraft,
  switchDraftsTo as arrive,
  VISITOR,
} from './draft-store.ts';
import { discardAllDrafts, readDraft, saveDraft } from './drafts.ts';
import { MemoryStorage } from './testing/memory-storage.ts';

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a visitor's draft keeps text but no file, for a day", () => {
  vi.useFakeTimers();
  saveDraft('apply', { message: 'Hej <3', cv: new File(['x'], 'cv.pdf') });
  vi.advanceTimersByTime(23 * 3_600_000);
  expect(readDraft('apply')).toEqual({ message: 'Hej <3' });
  vi.advanceTimersByTime(3_600_000);
  expect(readDraft('apply')).toBeUndefined();
  expect(Object.keys(localStorage)).toEqual([]);
});

test('discarding all drafts leaves other items alone', () => {
  localStorage.setItem('other', 'kept');
  saveDraft('a', 1);
  saveDraft('b', 2);
  discardAllDrafts();
  expect(Object.keys(localStorage)).toEqual(['other']);
});

test('a damaged draft, or a browser without storage, means no draft', () => {
  localStorage.setItem('filmhold:draft:apply', '{');
  expect(readDraft('apply')).toBeUndefined();
  vi.stubGlobal('localStorage', undefined);
  saveDraft('apply', { message: 'Hej' });
  expect(readDraft('apply')).toBeUndefined();
});

const HOUR_MS = 3_600_000;

test("a user's draft is theirs alone, also when written from a stale tab, and is gone after 30 days", () => {
  vi.useFakeTimers();
  arrive('anna');
  saveDraft('apply', 'Annas');
  arrive(VISITOR);
  expect(readDraft('apply')).toBeUndefined();
  arrive('bo');
  storeDraft('anna', 'note', { values: 'Fra en gammel fane' });
  expect([readDraft('apply'), readDraft('note')]).toEqual([undefined, undefined]);
  saveDraft('apply', 'Bos');

  vi.advanceTimersByTime(29 * 24 * HOUR_MS);
  arrive('anna');
  expect([readDraft('apply'), readDraft('note')]).toEqual(['Annas', 'Fra en gammel fane']);
  expect(loadDraft('bo', 'apply')?.values).toBe('Bos');
  vi.advanceTimersByTime(24 * HOUR_MS);
  arrive(VISITOR);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a visitor's draft follows them into a login and no further, and the older of two is set aside", () => {
  vi.useFakeTimers();
  saveDraft('contact', 'Hej');
  saveDraft('apply', 'Gammel');
  vi.advanceTimersByTime(1000);
  storeDraft('anna', 'apply', { values: 'Ny' });
  arrive(VISITOR);
  arrive('anna');
  expect([readDraft('contact'), readDraft('apply')]).toEqual(['Hej', 'Ny']);
  expect(draftsFor('anna', 'apply').map(({ values }) => values)).toEqual(['Ny', 'Gammel']);
  arrive('bo');
  expect([readDraft('contact'), readDraft('apply')]).toEqual([undefined, undefined]);
});

test.each([1, 29 * 24])('%i hours after a sign-up, its drafts go to that address and to no other user', (hours) => {
  vi.useFakeTimers();
  saveDraft('apply', 'Annas');
  reserveDraftsFor('anna@example.org');
  saveDraft('apply', 'Annas, rettet');
  vi.advanceTimersByTime(hours * HOUR_MS);
  arrive('bo', 'bo@example.org');
  expect(draftsFor('bo', 'apply')).toEqual([]);
  arrive(VISITOR);
  expect(draftsFor(VISITOR, 'apply')).toEqual([]);
  arrive('anna', 'anna@example.org');
  expect(readDraft('apply')).toBe('Annas, rettet');
});

test("a sign-up's draft is hidden from visitors after a day, and gone after 30", () => {
  vi.useFakeTimers();
  saveDraft('apply', 'Annas');
  reserveDraftsFor('anna@example.org');
  vi.advanceTimersByTime(24 * HOUR_MS);
  expect(readDraft('apply')).toBeUndefined();
  vi.advanceTimersByTime(29 * 24 * HOUR_MS);
  arrive(VISITOR);
  expect(Object.keys(localStorage)).toEqual([]);
});
