import { type Day, dayOf } from '@filmhold/contracts/common/days';
import type { ApplicantProfile } from '@filmhold/contracts/production/calls/people';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { defaultTerms } from '../model/hire.ts';
import { hiredDaysOf } from '../model/people/credits.ts';
import { freeOrUnknown } from '../model/people/profile.ts';
import { CARD_FIELDS, type CardProfile, personCardOf } from '../model/views/profile.ts';
import { loadBarriers } from '../store/barriers.ts';
import { findManaged } from '../store/load-production.ts';

export const showApplicantProfiles: Route<Deps, 'GET /api/production/:id/applicant-profiles'> = async (
  deps,
  { user, params, query },
) => {
  const production = await findManaged(deps, user, params.id);
  const applications = await deps.applications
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
    deps.profiles
      .find({ _id: { $in: userIds } })
      .project<CardProfile & { busyDays: Day[] }>({ ...CARD_FIELDS, busyDays: 1 })
      .toArray(),
    deps.hires.find({ userId: { $in: userIds }, days: { $gte: dayOf(deps.now()) } }).toArray(),
    loadBarriers(deps, [production], applications),
  ]);

  const applicants = applications
    .filter(({ userId }) => !suspendedIds.has(userId) && !isBlockedFrom(production, userId, isBlocked))
    .map((application): ApplicantProfile => {
      const { _id: applicationId, userId, status } = application;
      const profile = profiles.find(({ _id }) => _id === userId);
      const card = profile && personCardOf(deps, profile);
      const { days } = defaultTerms(production, application);
      // Someone who is hired here, or has dropped out, is no longer asked about.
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
