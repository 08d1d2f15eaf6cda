import { fullName } from '@filmhold/contracts/common/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { startTestService } from '@filmhold/service-kit/testing/test-service';
import { afterAll } from 'vitest';
import { messagingService } from '../src/service.ts';

const applications = new Map();

export const messaging = await startTestService(messagingService, {
  reuseDatabase: true,
  peers: {
    'production/applicant': ({ applicationId, userId }) => {
      const known = applications.get(applicationId);
      return { application: known?.managers.some((manager) => manager.userId === userId) ? known : null };
    },
  },
});
afterAll(messaging.stop);

export const person = (user) => ({ userId: user.id, name: fullName(user) });

export function newApplication({ producer = newUser(), worker = newUser(), colleagues = [] } = {}) {
  const applicationId = newId();
  const productionId = newId();
  applications.set(applicationId, {
    managers: [producer, ...colleagues].map(person),
    revision: 1,
    applicant: person(worker),
    productionId,
    productionTitle: 'Vinterlys',
    role: 'fotograf',
  });
  return { producer, worker, applicationId, productionId };
}

export async function newConversation(people = {}, initialMessage = 'Tak for din ansøgning') {
  const application = newApplication(people);
  const body = { applicationId: application.applicationId, initialMessage };
  const { conversationId } = await messaging.ok('POST /api/conversations/create', { as: application.producer, body });
  const params = { id: conversationId };
  return {
    ...application,
    params,
    send: (as, content) => messaging.ok('POST /api/conversations/:id/messages', { as, params, body: { content } }),
    open: async (as, query = {}) =>
      (await messaging.ok('GET /api/conversations/:id', { as, params, query })).conversation,
  };
}

export function hire({ applicationId }, fields = {}) {
  const { revision, ...application } = applications.get(applicationId);
  const { managers } = application;
  const decision = { status: 'hired', wasHired: false, cause: 'decision', decidedBy: managers[0], ...fields };
  const data = { ...application, applicationId, managerIds: managers.map(({ userId }) => userId), ...decision };
  return messaging.deliver('application.decided', data, { subject: { id: applicationId, revision } });
}

export function changeManagers({ productionId }, revision, managers) {
  const data = { productionId, managers: managers.map(person) };
  return messaging.deliver('production.managers-changed', data, { subject: { id: productionId, revision } });
}

export function rename(user, revision, lname) {
  const data = { ...user, userId: user.id, lname };
  return messaging.deliver('user.updated', data, { subject: { id: user.id, revision } });
}

export function suspend({ id }, revision, suspended = true) {
  const data = { userId: id, suspended, reason: 'Spam' };
  return messaging.deliver('user.suspension-changed', data, { subject: { id, revision } });
}

export const block = (as, { params }, blocked = true) =>
  messaging.ok('PUT /api/conversations/:id/block', { as, params, body: { blocked } });
export const refusedSend = (as, { params }) =>
  messaging.refused('POST /api/conversations/:id/messages', { as, params, body: { content: 'Hej' } });

export const erase = ({ id, email }) => messaging.deliver('user.deleted', { userId: id, email });
export const listOf = async (as) => (await messaging.ok('GET /api/conversations', { as })).conversations;

export async function unread(user) {
  return (await messaging.ask('messaging/unread-messages', { userId: user.id })).count;
}
