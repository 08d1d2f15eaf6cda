import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredConversation } from '../model/conversation.ts';
import type { ManagersUpdate } from '../model/managers.ts';
import type { Person } from '../model/person.ts';
import { updateManagers } from '../store/managers.ts';
import { upsertPerson } from '../store/people.ts';

export interface Application extends ManagersUpdate {
  applicationId: string;
  applicant: Person;
  productionTitle: string;
  role: string;
}

/**
 * The application's conversation, or an unsaved draft that is stored with its first message. Undefined if the applicant
 * or the production's owner has been erased.
 */
export async function findOrDraftConversation(
  deps: Deps,
  transaction: Transaction,
  application: Application,
): Promise<StoredConversation | undefined> {
  const { session } = transaction;
  const { applicationId, applicant, productionId, productionTitle, role } = application;
  const managerIds = await updateManagers(deps, transaction, application);
  const ownerId = application.managers[0]?.userId ?? '';
  if (!managerIds.includes(ownerId) || !(await upsertPerson(deps, session, applicant))) return undefined;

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
