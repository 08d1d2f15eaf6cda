// A service built from 0.1.0 does not say who hears of its events. This describes that release, so it never changes.
import type { LiveNotice } from '@filmhold/contracts/live';
import * as z from 'zod';

export const firstReleaseEvents = [
  'message.sent',
  'conversation.read',
  'conversation.changed',
  'application.submitted',
  'application.revised',
  'application.decided',
  'application.withdrawn',
  'production.managers-changed',
];

const id = z.string();
const ids = z.array(id).default([]);
const person = z.object({ userId: id });

const ofMessaging = z
  .object({ conversationId: id, senderId: id, userId: id, recipientIds: ids, userIds: ids })
  .partial({ conversationId: true, senderId: true, userId: true });

const ofProduction = z.object({
  productionId: id,
  managerIds: ids,
  removedIds: ids,
  managers: z.array(person).default([]),
  applicant: person.optional(),
});

/** Each of those events is for the people that it names. */
export function firstReleaseNotices(type: string, data: unknown): LiveNotice[] {
  if (/^(?:message|conversation)\./.test(type)) {
    const { conversationId, senderId, userId, recipientIds, userIds } = ofMessaging.parse(data);
    const named = [senderId, userId, ...recipientIds, ...userIds].filter((each) => each !== undefined);
    return [{ userIds: named, change: { changed: 'conversations', conversationId } }];
  }
  const { productionId, managerIds, removedIds, managers, applicant } = ofProduction.parse(data);
  const allManagers = [...managerIds, ...removedIds, ...managers.map(({ userId }) => userId)];
  return [
    { userIds: allManagers, change: { changed: 'own-productions', productionId } },
    { userIds: applicant ? [applicant.userId] : [], change: { changed: 'own-applications', productionId } },
  ];
}
