import { newId } from '@filmhold/service-kit/database/connect';
import { emittedAbout, service } from './production.ts';

export const newAddress = () => `gaest-${newId()}@example.org`;

export const addingGuest = ({ producer, params }, fields = {}) =>
  [
    'POST /api/production/:id/crew',
    { as: producer, params, body: { role: 'fotograf', name: 'Prøve Gæst', ...fields } },
  ] as const;

export const addingCrew = ({ producer, params }, members) =>
  ['POST /api/production/:id/crew/batch', { as: producer, params, body: { members } }] as const;

export const onGuest = ({ producer, params }, { memberId }, body?) => ({
  as: producer,
  params: { ...params, memberId },
  body,
});

export async function tokenOf(scene, guest) {
  const { url } = await service.ok('GET /api/production/:id/crew/:memberId/link', onGuest(scene, guest));
  return new URL(url).searchParams.get('token');
}

export async function addGuest(scene, fields = {}) {
  const { memberId } = await service.ok(...addingGuest(scene, fields));
  return { memberId, token: await tokenOf(scene, { memberId }) };
}

export const pageOf = ({ token }) => service.ok('GET /api/guest', { query: { token } });

export const crewOf = ({ producer, params }, as = producer) =>
  service.ok('GET /api/production/:id/crew', { as, params });

/** What the mail service has been asked to tell a guest, oldest first. */
export async function newsFor({ id }, { memberId }) {
  return (await emittedAbout('guests.changed', id)).flatMap(({ change, guests }) =>
    guests.filter((guest) => guest.memberId === memberId).map((guest) => ({ change, ...guest })),
  );
}
