import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BodyInput } from '@filmhold/contracts/calls';
import type { Client } from './client.ts';
import { newUser, unique } from './people.ts';

type Sample =
  | 'cv.pdf'
  | 'scan-black-white.pdf'
  | 'every-encoding.pdf'
  | 'phone-portrait.jpg'
  | 'heic-named-as.jpeg'
  | 'call-sheet.xlsx';
export const samplePath = (name: Sample) => join(import.meta.dirname, 'files', name);

function formWith(field: string, name: Sample) {
  const form = new FormData();
  form.set(field, new Blob([readFileSync(samplePath(name))]), name);
  return form;
}

export const uploadImage = async (user: Client, name: Sample = 'phone-portrait.jpg') =>
  (await user.call('POST /api/uploadadimage', { body: formWith('my_file', name) })).secure_url;

export const uploadResume = async (user: Client, name: Sample = 'cv.pdf') =>
  (await user.call('POST /api/uploadresume', { body: formWith('resume', name) })).secure_url;

const posting = () => ({
  title: `Kortfilm ${unique()}`,
  description: 'Vi optager i fem dage og mangler folk til holdet.',
  location: 'Fyn',
  positions: [
    { role: 'fotograf', description: 'Eget kamera er ikke et krav.' },
    { role: 'klipper', description: '' },
  ],
});

export async function publish(owner: Client, fields: Partial<BodyInput<'POST /api/production/add'>> = {}) {
  const body = { ...posting(), ...fields };
  const { productionId } = await owner.call('POST /api/production/add', { body });
  return { id: productionId, title: body.title, path: `/produktioner/${productionId}` };
}

export async function publishExternal(
  admin: Client,
  fields: Partial<BodyInput<'POST /api/production/admin-add'>> = {},
) {
  const blanks = { phone: '', company: '', additional: '', originalLink: '' };
  const producerContactInfo = { name: 'Test Producent', email: 'hold@example.org', ...blanks };
  const body = { ...posting(), producerContactInfo, ...fields };
  const { productionId } = await admin.call('POST /api/production/admin-add', { body });
  return { id: productionId, title: body.title, path: `/produktioner/${productionId}` };
}

/** Gives the application's id. */
export async function apply(
  worker: Client,
  productionId: string,
  fields: Partial<BodyInput<'POST /api/production/apply'>> = {},
) {
  const body = {
    productionId,
    position: 'fotograf',
    message: 'Jeg vil gerne være med.',
    contactinfo: '20 00 00 00',
    ...fields,
  };
  return (await worker.call('POST /api/production/apply', { body })).applicationId;
}

/** A producer with a production, and a worker who has applied to it. */
export async function applied() {
  const [producer, worker] = await Promise.all([newUser(), newUser()]);
  const production = await publish(producer);
  return { producer, worker, production, applicationId: await apply(worker, production.id) };
}

/** As `applied`, and the producer has written the first message. */
export async function conversing(initialMessage = 'Tak for din ansøgning.') {
  const scene = await applied();
  const body = { applicationId: scene.applicationId, initialMessage };
  const { conversationId } = await scene.producer.call('POST /api/conversations/create', { body });
  return { ...scene, conversationId };
}
