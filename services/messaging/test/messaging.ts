import { fullName } from '@filmhold/contracts/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { startTestService } from '@filmhold/service-kit/testing/test-service';
import { afterAll } from 'vitest';
import { messagingService } from '../src/service.ts';

const applications = new Map();

export const messaging = await startTestService(messagingService, {
  peers: {
    'production/applicant': ({ applicationId, userId }) => {
      const known = applications.get(applicationId);
      return { application: known?.ownerId === userId ? known : null };
    },
  },
});
afterAll(messaging.stop);

export function applied({ producer = newUser(), worker = newUser() } = {}) {
  const applicationId = newId();
  const productionId = newId();
  applications.set(applicationId, {
    ownerId: producer.id,
    applicant: { userId: worker.id, name: fullName(worker) },
    productionId,
    productionTitle: 'Vinterlys',
    role: 'fotograf',
  });
  return { producer, worker, applicationId, productionId };
}

export async function conversing(people = {}) {
  const application = applied(people);
  const body = { applicationId: application.applicationId, initialMessage: 'Tak for din ansøgning' };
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

export async function unread(user) {
  return (await messaging.ask('messaging/unread-messages', { userId: user.id })).count;
}
