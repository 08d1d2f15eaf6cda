import { fileUrl } from '@filmhold/contracts/upload/files';
import { newId } from '@filmhold/service-kit/database/connect';
import { newKeys, newUser } from '@filmhold/service-kit/testing/keys';
import { startTestService, TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { afterAll } from 'vitest';
import { productionService } from '../src/service.ts';

const uploads = new Map();

export const mailKeys = newKeys();

export const service = await startTestService(productionService, {
  reuseDatabase: true,
  settings: { SEAL_PUBLIC_KEY: mailKeys.publicPem },
  peers: { 'upload/attach-file': ({ fileId }) => ({ file: uploads.get(fileId) ?? null }) },
});
afterAll(service.stop);

export const admin = newUser({ admin: true });
export const producerContactInfo = { name: 'Eksempel Film', email: 'a@example.org eller 12 34 56 78' };

export function uploaded(owner, kind) {
  const id = newId();
  uploads.set(id, { ownerId: owner.id, kind, name: 'CV på dansk (Ærø).pdf', previewable: true });
  return { id, url: fileUrl(TEST_PUBLIC_URL, kind, id) };
}

export function posting(fields = {}) {
  const positions = [{ role: 'fotograf' }, { role: 'klipper' }];
  return { title: 'Vinterlys', description: 'En opdigtet produktion.', location: 'Fyn', positions, ...fields };
}

export async function publish(as = newUser(), fields = {}) {
  return (await service.ok('POST /api/production/add', { as, body: posting(fields) })).productionId;
}

export async function publishExternal(fields = {}) {
  const body = posting({ producerContactInfo, ...fields });
  return (await service.ok('POST /api/production/admin-add', { as: admin, body })).productionId;
}

export function application(productionId, fields = {}) {
  return {
    productionId,
    position: 'fotograf',
    message: 'Jeg vil gerne være med.',
    contactinfo: '12 34 56 78',
    ...fields,
  };
}

export async function apply(as, productionId, fields = {}) {
  return (await service.ok('POST /api/production/apply', { as, body: application(productionId, fields) }))
    .applicationId;
}

export async function applied(fields = {}) {
  const [producer, worker] = [newUser(), newUser()];
  const productionId = await publish(producer, fields);
  return {
    producer,
    worker,
    productionId,
    params: { id: productionId },
    applicationId: await apply(worker, productionId),
  };
}

export async function detail(id, as?) {
  return (await service.ok('GET /api/production/:id', { as, params: { id } })).production;
}

export async function listed(query = {}) {
  return (await service.ok('GET /api/productions', { query: { limit: 50, ...query } })).productions.map(({ id }) => id);
}

export async function badge(user) {
  return (await service.ask('production/unseen-applications', { userId: user.id })).count;
}

export function decide(as, id, status, message?) {
  return service.ok('PUT /api/applications/:id/status', { as, params: { id }, body: { status, message } });
}

export async function statusOf(worker) {
  return (await service.ok('GET /api/applications', { as: worker })).applications[0]?.status;
}

export async function decisionsFor(worker) {
  return (await service.emitted('application.decided')).filter(({ applicant }) => applicant.userId === worker.id);
}

export async function emittedAbout(type, id) {
  return (await service.emitted(type)).filter(({ productionId }) => productionId === id);
}

export async function isListed(id, query = {}) {
  return (await listed(query)).includes(id);
}

export async function addColleague(colleague, owner, id) {
  await service.ok('POST /api/production/:id/managers', {
    as: owner,
    params: { id },
    body: { email: colleague.email },
  });
  await service.ok('POST /api/production/:id/managers/accept', { as: colleague, params: { id } });
}

export async function timePasses(msOrTime) {
  service.travel(msOrTime);
  await service.runTimers();
}
