import { loadDraft, switchDraftsTo, VISITOR } from '@filmhold/web-kit/draft-store.ts';
import { readDraft } from '@filmhold/web-kit/drafts.ts';
import { MemoryStorage } from '@filmhold/web-kit/testing/memory-storage.ts';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { migrateDrafts } from './drafts.ts';

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => void vi.unstubAllGlobals());

/** 0.1.0 stored only the values and the time. 0.2.0 added the owner, the base and the attempt. */
const store = (name: string, values: unknown, more = {}) =>
  localStorage.setItem(`filmhold:draft:${name}`, JSON.stringify({ values, savedAt: Date.now(), ...more }));

function openSite(user: string) {
  migrateDrafts(user);
  switchDraftsTo(user);
}

test('the drafts of 0.2.0 open whole for their owners, and a second run changes nothing', () => {
  const sent = { owner: 'anna', base: '', attempt: { key: '1', content: '{}', sentAt: 1 } };
  localStorage.setItem('filmhold:draft:@', 'anna');
  store('apply:1:dit', { message: 'Annas' }, sent);
  store('@bo:contact', 'Bos', { owner: 'bo' });
  localStorage.setItem('filmhold:draft:damaged', '{');
  openSite('bo');
  expect([readDraft('contact'), readDraft('apply:1:dit')]).toEqual(['Bos', undefined]);
  expect(loadDraft('anna', 'apply:1:dit')).toEqual({
    values: { message: 'Annas' },
    savedAt: expect.any(Number),
    ...sent,
  });
  const migrated = JSON.stringify(localStorage);
  expect(migrated).not.toContain('damaged');
  openSite('bo');
  expect(JSON.stringify(localStorage)).toBe(migrated);
});

test('a draft of 0.1.0 goes to the running session, or to the last user if one is on record', () => {
  store('contact', 'Annas');
  openSite('anna');
  store('note:1', 'Også Annas');
  openSite('bo');
  expect(readDraft('note:1')).toBeUndefined();
  openSite('anna');
  expect([readDraft('contact'), readDraft('note:1')]).toEqual(['Annas', 'Også Annas']);
});

test("with no session, only a visitor's wish for a job alert passes from 0.1.0 to the next user", () => {
  store('contact', 'Annas');
  store('alert', '/produktioner?q=lys');
  openSite(VISITOR);
  switchDraftsTo('bo');
  expect([readDraft('contact'), readDraft('alert')]).toEqual([undefined, '/produktioner?q=lys']);
});

test("the forms of 0.1.0 get today's fields and a base, also if 0.2.0 has set them aside", () => {
  const upload = 'https://example.org/api/resumes/0123456789abcdef01234567';
  store('apply:1:dit', { resume: 'https://example.org/reel' });
  store('apply:2:dit', { resume: upload });
  store('@anna:apply:3:dit', { resume: '' }, { owner: 'anna' });
  store('production', { title: 'Natskud', positions: [{ role: 'dit' }] });
  store('edit:1', { title: 'Dagskud', positions: [] });
  openSite('anna');
  expect([1, 2, 3].map((id) => loadDraft('anna', `apply:${id}:dit`))).toMatchObject([
    { base: '', values: { resume: '', link: 'https://example.org/reel', byVisitor: false } },
    { base: '', values: { resume: upload, link: '', byVisitor: false } },
    { base: '', values: { resume: '', link: '', byVisitor: true } },
  ]);
  const positions = [{ role: 'dit', trainee: false, days: null }];
  expect(readDraft('production')).toEqual({ title: 'Natskud', town: '', listed: true, shootDays: null, positions });
  expect(loadDraft('anna', 'edit:1')).toMatchObject({
    values: { title: 'Dagskud' },
    base: { values: { positions: [] } },
  });
});
