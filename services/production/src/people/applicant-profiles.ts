import { type Day, dayOf } from '@filmhold/contracts/common/days';
import type { ApplicantProfile } from '@filmhold/contracts/production/calls/people';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import { defaultTerms } from '@filmhold/contracts/production/terms';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { loadBarriers, readApplications, readHires, type StoredApplication } from '../hiring/index.ts';
import { findManaged, isBlockedFrom } from '../postings/index.ts';
import { hiredDaysOf } from './credits.ts';
import { CARD_FIELDS, type CardProfile, personCardOf } from './profile-view.ts';
import { freeOrUnknown, profilesOf } from './profile.ts';

export const showApplicantProfiles: Route<Deps, 'GET /api/production/:id/applicant-profiles'> = async (
  deps,
  { user, params, query },
) => {
  const production = await findManaged(deps, user, params.id);
  const applications = await readApplications(deps)
    .find({ _id: { $in: query.applicationIds }, productionId: production._id })
    .project<Pick<StoredApplication, '_id' | 'userId' | 'role' | 'days' | 'status'>>({
      userId: 1,
      role: 1,
      days: 1,
      status: 1,
    })
    .toArray();
  const userIds = applications.map(({ userId }) => userId);
  const [profiles, hires, { isBlocked, suspendedIds }] = await Promise.all([
    profilesOf(deps)
      .find({ _id: { $in: userIds } })
      .project<CardProfile & { busyDays: Day[] }>({ ...CARD_FIELDS, busyDays: 1 })
      .toArray(),
    readHires(deps)
      .find({ userId: { $in: userIds }, days: { $gte: dayOf(deps.now()) } })
      .toArray(),
    loadBarriers(deps, [production], applications),
  ]);

  const applicants = applications
    .filter(({ userId }) => !suspendedIds.has(userId) && !isBlockedFrom(production, userId, isBlocked))
    .map((application): ApplicantProfile => {
      const { _id: applicationId, userId, status } = application;
      const profile = profiles.find(({ _id }) => _id === userId);
      const card = profile && personCardOf(deps, profile);
      const { days } = defaultTerms(production, application);
      // Availability does not matter for someone who is hired here, or has dropped out.
      if (days.length === 0 || status === 'hired' || status === 'withdrawn') return { applicationId, card };
      const hiredDays = hiredDaysOf(
        hires.filter((hire) => hire.userId === userId),
        deps.now(),
      );
      const isBusy = daysIn(days, [...hiredDays, ...(profile?.busyDays ?? [])]).length > 0;
      return {
        applicationId,
        card,
        availability: isBusy ? 'busy' : freeOrUnknown(profile?.calendarConfirmedAt, deps.now()),
      };
    });
  return { applicants };
};
