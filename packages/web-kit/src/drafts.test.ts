import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadDraft, storeDraft, VISITOR } from './draft-store.ts';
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

/** A new document, which has seen no user yet. */
async function openSite() {
  vi.resetModules();
  return (await import('./draft-store.ts')).switchDraftsTo;
}

// The item and the format of 0.1.0.
const writeAsFirstRelease = (key: string, values: unknown) =>
  localStorage.setItem(`filmhold:draft:${key}`, JSON.stringify({ values, savedAt: Date.now() }));
const readAsFirstRelease = (key: string) => JSON.parse(localStorage.getItem(`filmhold:draft:${key}`) ?? '{}').values;

test("a user's draft is theirs alone, also when written from a stale tab, and is gone after 30 days", async () => {
  const arrive = await openSite();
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

test("a visitor's draft follows them through a reload and a login, and no further", async () => {
  (await openSite())(VISITOR);
  saveDraft('contact', 'Hej');
  writeAsFirstRelease('alert', '/produktioner?q=lys');
  const arrive = await openSite();
  arrive(VISITOR);
  arrive('anna');
  expect([readDraft('contact'), readAsFirstRelease('alert')]).toEqual(['Hej', '/produktioner?q=lys']);
  arrive('bo');
  expect([readDraft('contact'), readAsFirstRelease('alert')]).toEqual([undefined, undefined]);
});

test('a remote from 0.1.0 finds its draft for the writer, and not for the next user', async () => {
  (await openSite())('anna');
  writeAsFirstRelease('apply', 'Annas');
  const arrive = await openSite();
  arrive('bo');
  expect(readAsFirstRelease('apply')).toBeUndefined();
  arrive('anna');
  expect(readAsFirstRelease('apply')).toBe('Annas');
});

test('a draft from before an upgrade opens only in the session that is still running', async () => {
  writeAsFirstRelease('apply', 'Annas');
  (await openSite())('anna');
  expect(readDraft('apply')).toBe('Annas');

  discardAllDrafts();
  writeAsFirstRelease('apply', 'Annas');
  const arrive = await openSite();
  arrive(VISITOR);
  arrive('bo');
  expect(readDraft('apply')).toBeUndefined();
});
