import { allDrafts, loadDraft, switchDraftsTo, VISITOR } from '@filmhold/web-kit/draft-store.ts';
import { readDraft } from '@filmhold/web-kit/drafts.ts';
import { MemoryStorage } from '@filmhold/web-kit/testing/memory-storage.ts';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { migrateDrafts } from './drafts.ts';

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => void vi.unstubAllGlobals());

/** 0.1.0 stored only the values and the time. 0.2.0 added the owner, the base and the attempt. */
const store = (name: string, values: unknown, more = {}) =>
  localStorage.setItem(`filmhold:draft:${name}`, JSON.stringify({ values, savedAt: Date.now(), ...more }));

const BLANKS = { resume: '', link: '', contactinfo: '' };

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
    values: { message: 'Annas', resume: '', link: '' },
    savedAt: expect.any(Number),
    ...sent,
    base: {},
  });
  const migrated = JSON.stringify(localStorage);
  expect(migrated).not.toContain('damaged');
  openSite('bo');
  expect(JSON.stringify(localStorage)).toBe(migrated);
});

test('an application of 0.2.0 gets the values that it began from as its base, and keeps its file', () => {
  const upload = 'https://example.org/api/resumes/0123456789abcdef01234567';
  const link = 'https://example.org/reel';
  const values = { message: 'Ny', resume: '', link: '', waitingFile: { id: '1', name: 'cv.pdf' } };
  const versions = [
    ['Sendt', upload, '20', '2027-03-01', link],
    ['Sendt', link, '20'],
  ].map((each) => JSON.stringify(each));
  for (const [id, base] of [...versions, ''].entries()) store(`@anna:apply:${id}:dit`, values, { owner: 'anna', base });
  store('@:apply:3:dit', { ...values, byVisitor: true }, { owner: '', base: '' });
  openSite('anna');
  const drafts = allDrafts().toSorted((one, other) => one.key.localeCompare(other.key));
  expect(drafts.map((draft) => draft.values)).toEqual([values, values, values, values]);
  expect(drafts.map(({ base }) => base)).toEqual([
    { message: 'Sendt', resume: upload, link, contactinfo: '20', days: ['2027-03-01'] },
    { message: 'Sendt', resume: '', link, contactinfo: '20', days: null },
    {},
    BLANKS,
  ]);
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
    { values: { resume: '', link: 'https://example.org/reel' } },
    { values: { resume: upload, link: '' } },
    { values: { resume: '', link: '' } },
  ]);
  expect([1, 2, 3].map((id) => loadDraft('anna', `apply:${id}:dit`)?.base)).toEqual([{}, {}, BLANKS]);
  const positions = [{ role: 'dit', trainee: false, days: null }];
  expect(readDraft('production')).toEqual({ title: 'Natskud', town: '', listed: true, shootDays: null, positions });
  expect(loadDraft('anna', 'edit:1')).toMatchObject({
    values: { title: 'Dagskud' },
    base: { values: { positions: [] } },
  });
});
