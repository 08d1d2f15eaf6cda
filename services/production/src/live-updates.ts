import type { Audience, LiveAudiences } from '@filmhold/service-kit/events/live-updates';

function toManagers(event: { managerIds: string[]; productionId: string; applicationId?: string }): Audience {
  return { userIds: event.managerIds, productionId: event.productionId, applicationId: event.applicationId };
}

function toApplicant({ applicant, productionId }: { applicant: { userId: string }; productionId: string }): Audience {
  return { userIds: [applicant.userId], productionId };
}

function toCrew({ userIds, productionId }: { userIds: string[]; productionId: string }): Audience {
  return { userIds, productionId };
}

export const live: LiveAudiences = {
  'own-productions': {
    'application.submitted': toManagers,
    'application.revised': toManagers,
    'application.decided': toManagers,
    'application.withdrawn': toManagers,
    'production.changed': toManagers,
    'booking.changed': toManagers,
    'offer.answered': toManagers,
    'offer.discussed': toManagers,
    'terms.proposed': toManagers,
    'terms.settled': toManagers,
    'production.managers-changed': ({ productionId, managers, removedIds = [] }) =>
      toManagers({ productionId, managerIds: [...managers.map(({ userId }) => userId), ...removedIds] }),
  },
  // `application.revised` is left out, because even a bare live update would tell the applicant that they have been
  // shortlisted.
  'own-applications': {
    'application.submitted': toApplicant,
    'application.decided': toApplicant,
    'application.withdrawn': toApplicant,
    'offer.discussed': toApplicant,
    'offer.answered': ({ userId, productionId }) => ({ userIds: userId ? [userId] : [], productionId }),
    'terms.proposed': toApplicant,
    'terms.settled': toApplicant,
    'production.relocated': toCrew,
    'notice.posted': toCrew,
    'booking.changed': toCrew,
  },
};
