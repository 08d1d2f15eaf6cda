import { expect, test } from 'vitest';
import { findContacts } from './contact-search.tsx';

const rene = { name: 'René Kjærgaard', roles: ['instruktoer'], productions: [{ title: 'Vinterlys' }] };
const other = { name: 'Rene Opdigtet', roles: ['klipper'], productions: [] };

test.each(['rene kjærgård', 'instruktoer rené', 'rene lys'])('"%s" finds René Kjærgaard alone', (typed) => {
  expect(findContacts([rene, other], typed)).toEqual([rene]);
});
