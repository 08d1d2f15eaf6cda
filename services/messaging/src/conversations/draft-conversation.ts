import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type TeamNews, updateTeam } from '../managers/team.ts';
import { meet, type Person } from '../people/person.ts';
import type { StoredConversation } from './conversation.ts';

export interface Application extends TeamNews {
  applicationId: string;
  applicant: Person;
  productionTitle: string;
  role: string;
}

/**
 * The application's conversation, or an empty one that its first message will store. None if the applicant or the
 * production's owner has been erased.
 */
export async function findOrDraftConversation(
  deps: Deps,
  transaction: Transaction,
  application: Application,
): Promise<StoredConversation | undefined> {
  const { session } = transaction;
  const { applicationId, applicant, productionId, productionTitle, role } = application;
  const managerIds = await updateTeam(deps, transaction, application);
  const ownerId = application.managers[0]?.userId ?? '';
  if (!managerIds.includes(ownerId) || !(await meet(deps, session, applicant))) return undefined;

  const applicantId = applicant.userId;
  const participantIds = [...managerIds.filter((id) => id !== applicantId), applicantId];
  return (
    (await deps.conversations.findOne({ applicationId }, { session })) ?? {
      _id: newId(),
      applicationId,
      applicantId,
      productionId,
      productionTitle,
      ownerId,
      role,
      participants: participantIds.map((userId) => ({ userId, unread: 0 })),
      writerIds: [],
      lastMessage: { senderId: ownerId, content: '' },
      lastActivity: deps.now(),
      messageCount: 0,
    }
  );
}
