import type { BodyInput } from '@filmhold/contracts/calls';
import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import type { Pay } from '@filmhold/contracts/production/pay';
import { people, type PersonName } from './data/people.ts';
import { INVENTED } from './data/production.ts';
import { companies } from './data/terms.ts';
import { Visitor } from './visitor.ts';

const pay = (amount: number): Pay => ({ type: 'fast', amount, unit: 'dag' });

const CREW = {
  jonas: 'fotograf',
  amina: 'tonemester',
  mikkel: 'belysningsmester',
  frida: 'klipper',
  liv: 'runner',
} as const;

/** Posts a confidential commercial and books its crew by name, using each feature of booking. Both logins are left with something that waits. */
export async function bookCrew(users: Record<PersonName, Visitor>): Promise<void> {
  const { signe, karim, jonas, amina, liv } = users;
  const inDays = (...offsets: number[]): Day[] => offsets.map((offset) => addDays(dayOf(new Date()), offset));
  const { productionId } = await signe.call('POST /api/production/add-with-offers', {
    body: {
      title: 'Morgenmælk',
      description: `Reklame for et lille ømejeri. Kunden er hemmelig indtil premieren.\n\n${INVENTED}`,
      location: 'Midtjylland',
      town: 'Ebeltoft',
      productionType: 'reklame',
      company: companies.signe,
      listed: false,
      shootDays: inDays(2, 3, 4, 10),
      crewPhone: '00 00 00 00',
      positions: [
        { role: 'fotograf', pay: pay(6500) },
        { role: 'belysningsmester', pay: pay(4500), days: inDays(1, 2, 3, 4, 10) },
        { role: 'tonemester', pay: pay(4500) },
        { role: 'runner', count: 2, pay: pay(1500) },
        { role: 'klipper', days: [], pay: { type: 'efter-aftale' } },
      ],
      offers: Object.entries(CREW).map(([name, role]) => ({
        role,
        email: people[name as PersonName].email,
        name: fullName(people[name as PersonName]),
        message: 'Er du med igen? Der er overnatning på kroen.',
      })),
    },
  });
  const params = { id: productionId };

  async function answer(worker: Visitor, body: BodyInput<'POST /api/offers/:id/answer'>): Promise<string> {
    const id = (await worker.call('GET /api/offers')).offers[0]?._id ?? '';
    return (await worker.call('POST /api/offers/:id/answer', { params: { id }, body })).applicationId ?? '';
  }
  const hireId = await answer(jonas, { answer: 'accept', contactinfo: people.jonas.email });
  const soundId = await answer(amina, { answer: 'accept', contactinfo: people.amina.email });
  await answer(users.frida, { answer: 'decline', message: 'Jeg sidder på en serie til sommer.' });
  await signe.call('POST /api/production/:id/crew/batch', {
    params,
    body: {
      members: [
        { role: 'runner', name: 'Opdigtet Nabo', email: 'nabo@example.org', days: inDays(2, 3) },
        { role: 'grip', name: 'Opdigtet Grip', email: 'grip@example.org', pay: pay(3200) },
        { role: 'sminkoer', name: 'Opdigtet Sminkør', phone: '00 00 00 01', pay: pay(3400) },
      ],
    },
  });
  await amina.call('PUT /api/applications/:id/absence', {
    params: { id: soundId },
    body: { days: inDays(4), message: 'Jeg skal til begravelse den dag.' },
  });
  await signe.call('PUT /api/applications/:id/terms', {
    params: { id: hireId },
    body: { days: inDays(1, 2, 3, 4, 10), message: 'Kan du tage med på location dagen før?' },
  });
  const { noticeId } = await signe.call('POST /api/production/:id/notices', {
    params,
    body: { text: 'Mødetid 06.30 ved mejeriets port. Tag gummistøvler med.', days: inDays(2) },
  });
  await amina.call('POST /api/notices/:id/seen', { params: { id: noticeId } });
  await liv.call('DELETE /api/applications/:id', {
    params: { id: await answer(liv, { answer: 'accept', contactinfo: people.liv.email }) },
    body: { message: 'Jeg har fået et job som fotograf de dage. Undskyld!' },
  });

  await karim.call('POST /api/production/add-with-offers', {
    body: {
      title: 'Natrute',
      description: `Musikvideo, optaget på én nat i en bus.\n\n${INVENTED}`,
      location: 'Sjælland',
      productionType: 'musikvideo',
      company: companies.karim,
      listed: false,
      shootDays: inDays(31),
      positions: [{ role: 'fotograf', pay: pay(5000) }],
      offers: [{ role: 'fotograf', email: people.jonas.email, name: fullName(people.jonas) }],
    },
  });
}
