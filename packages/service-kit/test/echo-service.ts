import { randomUUID } from 'node:crypto';
import { calls } from '@filmhold/contracts/calls';
import { internalCalls } from '@filmhold/contracts/internal-calls';
import { conversationStartedEvent } from '@filmhold/contracts/messaging/events/conversation-started';
import { newId } from '../src/database/connect.ts';
import { HOUR } from '../src/time.ts';

export const SEND = 'POST /api/conversations/:id/messages';
export const TWO_AN_HOUR = { name: 'two', max: 2, windowMs: HOUR, message: 'For tit.' };

/** What a test makes the service do in the middle of its work. */
export const hooks = { inRoute: async (_incoming) => {}, inHandler: async (_event) => {} };

export function startedEvent(fields = {}) {
  const data = { conversationId: newId(), applicationId: newId(), productionId: newId(), participantIds: [] };
  const subject = { id: data.conversationId, revision: 1 };
  return {
    id: randomUUID(),
    type: 'conversation.started',
    occurredAt: new Date().toISOString(),
    subject,
    data,
    ...fields,
  };
}

/** The smallest service that uses all of the kit: it stores a write, announces it, and consumes its own event. */
export const echoService = {
  contract: {
    name: 'production',
    calls: { [SEND]: calls[SEND] },
    internalCalls: { 'production/unseen-applications': internalCalls['production/unseen-applications'] },
    events: conversationStartedEvent,
    asks: {},
    consumes: conversationStartedEvent,
  },
  settings: {},
  migrations: [
    { name: 'collections', up: (db) => Promise.all(['written', 'heard'].map((name) => db.createCollection(name))) },
  ],
  createDeps: (kit) => kit,
  internalRoutes: { 'production/unseen-applications': async () => ({ count: 1 }) },
  routes: {
    [SEND]: ({ db }, incoming) =>
      incoming.commit(async ({ session, emit }) => {
        const { subject, data } = startedEvent();
        const message = {
          _id: subject.id,
          senderId: incoming.user.id,
          ...incoming.body,
          timestamp: new Date().toISOString(),
        };
        await db.collection('written').insertOne(message, { session });
        await emit('conversation.started', subject, data);
        await hooks.inRoute(incoming);
        return { message };
      }),
  },
  events: {
    async 'conversation.started'({ db }, event, { session }) {
      await db.collection('heard').insertOne({ about: event.subject.id, requestId: event.requestId }, { session });
      await hooks.inHandler(event);
    },
  },
};
