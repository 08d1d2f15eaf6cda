import { newUser } from '@filmhold/service-kit/testing/keys';
import ICAL from 'ical.js';
import { apply, posting, publish, service } from './production.ts';

export const MON = '2131-03-05';
export const TUE = '2131-03-06';
export const WED = '2131-03-07';
export const THU = '2131-03-08';
export const LATER = '2131-03-20';
export const DAYS = [MON, TUE, LATER];
export const pay = (amount) => ({ type: 'fast', amount, unit: 'dag' });
export const POSTED = { days: DAYS, pay: pay(3000) };

export function shoot(fields = {}, position = {}) {
  const positions = [
    { role: 'fotograf', pay: pay(3000), ...position },
    { role: 'klipper', days: [] },
  ];
  return { shootDays: DAYS, town: 'Ebeltoft', positions, ...fields };
}

export async function planned(fields = {}, position = {}) {
  const producer = newUser();
  const id = await publish(producer, shoot(fields, position));
  return { producer, id, params: { id } };
}

export function hire(as, id, terms = {}) {
  return service.ok('PUT /api/applications/:id/status', { as, params: { id }, body: { status: 'hired', ...terms } });
}

export async function addHire({ producer, id }, terms = {}, worker = newUser()) {
  const applicationId = await apply(worker, id);
  await hire(producer, applicationId, terms);
  return { worker, applicationId };
}

export async function hired(fields = {}, position = {}) {
  const scene = await planned(fields, position);
  return { ...scene, ...(await addHire(scene)) };
}

export async function edit({ producer, params }, fields = {}, position = {}) {
  return service.ok('PUT /api/production/:id', { as: producer, params, body: posting(shoot(fields, position)) });
}

export const jobOf = async (as) => (await service.ok('GET /api/applications', { as })).applications[0];

export const statusFor = async (name, request) => (await service.send(name, request)).status;

export async function offer({ producer, params }, fields = {}) {
  const body = { role: 'fotograf', ...fields };
  const { offerId, url } = await service.ok('POST /api/production/:id/offers', { as: producer, params, body });
  return { id: offerId, token: new URL(url).searchParams.get('token') };
}

export const answering = (as, { id, token }, answer, fields = {}) =>
  ['POST /api/offers/:id/answer', { as, params: { id }, body: { answer, token, ...fields } }] as const;

export async function offersOf({ producer, params }) {
  return (await service.ok('GET /api/production/:id/offers', { as: producer, params })).offers;
}

export function block(blocker, blocked) {
  return service.deliver('blocks.changed', { userId: blocker.id, blockedIds: [blocked.id] });
}

/** A calendar file as an outside parser reads it. Each event's `days` are its first day and the day after its last. */
export function eventsIn(file: string) {
  return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent').map((component) => {
    const { uid, summary, location, sequence, startDate, endDate } = new ICAL.Event(component);
    const status = component.getFirstPropertyValue('status');
    return { uid, summary, location, sequence, status, days: [startDate.toString(), endDate.toString()] };
  });
}
