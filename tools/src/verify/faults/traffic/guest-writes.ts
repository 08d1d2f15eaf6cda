import type { Guest } from '../run/world.ts';
import { type Drafter, findOrMake } from './drafts.ts';
import { call } from './send.ts';

const DAYS = ['2900-04-01'];

export const addGuest: Drafter = async (run, mark, perform) => {
  const { postings, guests, dueMails } = run.world;
  const posting = await findOrMake(
    run,
    postings,
    ({ isDeleted }) => !isDeleted,
    () => perform('posting'),
  );
  const email = `gaest-${mark}@example.org`;
  const made: Guest = { mark, id: '', posting, email };
  guests.push(made);
  dueMails.push({ to: email, subject: new RegExp(`^Du er på holdet.*${posting.mark}`) });
  const input = { params: { id: posting.id }, body: { members: [{ role: 'grip', name: mark, email, days: DAYS }] } };
  return call(
    posting.owner,
    'POST /api/production/:id/crew/batch',
    input,
    ({ memberIds: [id = ''] }) => (made.id = id),
  );
};

export const markAbsence: Drafter = async (run, mark, perform) => {
  const guest = await findOrMake(
    run,
    run.world.guests,
    ({ isAbsent }) => !isAbsent,
    () => perform('guest'),
  );
  const { id, posting, email } = Object.assign(guest, { isAbsent: true });
  run.world.dueMails.push({ to: email, subject: new RegExp(`^Dit fravær.*${posting.mark}`) });
  return call(posting.owner, 'PUT /api/applications/:id/absence', {
    params: { id },
    body: { days: DAYS, message: mark },
  });
};
