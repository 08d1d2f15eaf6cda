import { newUser } from '@filmhold/service-kit/testing/keys';
import { service } from './production.ts';

export const saveProfile = async (as, body) => (await service.ok('PUT /api/crew-profile', { as, body })).profile;

export async function withProfile(fields = {}, user = newUser()) {
  await saveProfile(user, { visibility: 'public', roles: ['fotograf'], ...fields });
  return user;
}

export const directory = (as, query = {}) => service.ok('GET /api/people', { as, query: { limit: 50, ...query } });

export const idsIn = async (as, query = {}) => (await directory(as, query)).people.map(({ userId }) => userId);

export const sees = async (as, { id }) => (await service.send('GET /api/people/:id', { as, params: { id } })).ok;

export async function creditsOf({ id }) {
  return (await service.ok('GET /api/people/:id', { params: { id } })).person.credits;
}

export function suspend({ id }, suspended = true, revision = 2) {
  return service.deliver(
    'user.suspension-changed',
    { userId: id, suspended, reason: 'Spam' },
    { subject: { id, revision } },
  );
}
