import { fullName } from '@filmhold/contracts/common/identity';
import type { EventHandler, InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../../deps.ts';
import { managedBy, readProductions } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';

export const findApplicant: InternalRoute<Deps, 'production/applicant'> = async (deps, { applicationId, userId }) => {
  const application = await applicationsOf(deps).findOne({ _id: applicationId });
  const production =
    application && (await readProductions(deps).findOne({ _id: application.productionId, ...managedBy(userId) }));
  if (!production) return { application: null };
  return {
    application: {
      applicant: { userId: application.userId, name: fullName(application) },
      productionId: production._id,
      productionTitle: production.title,
      role: application.role,
      managers: production.managers,
      revision: production.revision,
    },
  };
};

export const onConversationStarted: EventHandler<Deps, 'conversation.started'> = async (
  deps,
  { data },
  { session },
) => {
  const { applicationId, conversationId } = data;
  await applicationsOf(deps).updateOne({ _id: applicationId }, { $set: { conversationId } }, { session });
};
