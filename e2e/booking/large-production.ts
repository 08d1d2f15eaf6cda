import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { roles } from '@filmhold/contracts/production/roles';
import { newUser, type User } from '../support/people.ts';
import { apply, publish, uploadResume } from '../support/scenes.ts';
import { pay } from './parts.ts';

export const inDays = (...offsets: number[]) => offsets.map((offset) => addDays(dayOf(new Date()), offset));

const CALL_SHEET = `Call sheet, dag 1\nMødetid 06.30 ved færgelejet.\n${'Husk varmt tøj, for vi er ude hele dagen.\n'.repeat(8)}`;

/** An invented crew of 18 in 16 positions, with part-timers, a call sheet that some have confirmed, and a drop-out. */
export async function largeProduction(producer: User) {
  const shootDays = inDays(1, 2, 3, 6, 7, 8);
  const positions = roles
    .slice(0, 16)
    .map(({ id }, at) => ({ role: id, count: at < 3 ? 2 : 1, pay: pay(2500 + at * 100) }));
  const production = await publish(producer, {
    title: 'Lavvande ved Mols Bjerge',
    town: 'Ebeltoft',
    shootDays,
    positions,
  });
  const params = { id: production.id };
  const places = positions.flatMap(({ role, count }) => Array(count).fill(role));
  const crew = await Promise.all(
    places.map(async (position, at) => {
      const worker = await newUser({ fname: 'Opdigtet', lname: `Person ${at + 1}` });
      const contactinfo = `20 00 00 ${10 + at}${at % 2 ? `, hold${at}@example.org` : ''}`;
      const days = at === 1 || at === 9 ? shootDays.slice(0, 4) : undefined;
      return { worker, applicationId: await apply(worker, production.id, { position, contactinfo, days }) };
    }),
  );
  const hires = crew.map(({ applicationId }) => ({ applicationId }));
  await producer.call('POST /api/production/:id/hires', { params, body: { hires } });
  const body = { text: CALL_SHEET, file: await uploadResume(producer), days: shootDays.slice(0, 1) };
  const { noticeId } = await producer.call('POST /api/production/:id/notices', { params, body });
  for (const { worker } of crew.slice(0, 7))
    await worker.call('POST /api/notices/:id/seen', { params: { id: noticeId } });
  const { worker, applicationId } = crew.at(-1)!;
  await worker.call('DELETE /api/applications/:id', {
    params: { id: applicationId },
    body: { message: 'Jeg er syg.' },
  });
  return { ...production, workers: crew.map((each) => each.worker) };
}

/** Eight more productions of four positions, each with applications. The last two are closed. */
export async function eightMore(producer: User, applicants: User[]) {
  for (let number = 1; number <= 8; number++) {
    const positions = roles.slice(number, number + 4).map(({ id }) => ({ role: id }));
    const [deadline, ...shootDays] = inDays(10, 20 + number, 21 + number);
    const { id } = await publish(producer, { title: `Opdigtet kortfilm ${number}`, deadline, shootDays, positions });
    await Promise.all(positions.slice(0, 3).map(({ role }, at) => apply(applicants[at], id, { position: role })));
    if (number > 6) await producer.call('POST /api/production/:id/close', { params: { id }, body: {} });
  }
  await producer.call('GET /api/profileproductions');
}
