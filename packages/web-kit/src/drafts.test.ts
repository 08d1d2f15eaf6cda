import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { discardAllDrafts, readDraft, saveDraft } from './drafts.ts';

// As in a browser, the items are the storage's own enumerable properties.
class MemoryStorage {
  [key: string]: unknown;
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a draft keeps text but no file, for a day', () => {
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
