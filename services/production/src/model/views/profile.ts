import { dayOf } from '@filmhold/contracts/common/days';
import type { PersonCard, PersonPage } from '@filmhold/contracts/production/calls/people';
import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { fileUrl } from '@filmhold/contracts/upload/files';
import { confirmedCredits, shownCredits, type Work } from '../people/credits.ts';
import type { StoredProfile } from '../people/profile.ts';
import type { ViewContext } from './view-context.ts';

/** What a card needs. The rest of a profile can be large. */
export const CARD_FIELDS = {
  name: 1,
  roles: 1,
  regions: 1,
  town: 1,
  imageId: 1,
  trainee: 1,
  confirmedCreditCount: 1,
  latestCredit: 1,
  calendarConfirmedAt: 1,
} as const;

export type CardProfile = Pick<StoredProfile, '_id' | keyof typeof CARD_FIELDS>;

function basicsOf(
  { settings }: ViewContext,
  profile: CardProfile,
): Omit<PersonCard, 'confirmedCreditCount' | 'latestCredit'> {
  const { _id: userId, name, roles, regions, town, imageId, trainee } = profile;
  return {
    userId,
    name,
    roles,
    regions,
    town,
    trainee,
    img: imageId && fileUrl(settings.PUBLIC_URL, 'image', imageId),
  };
}

export function personCardOf(context: ViewContext, profile: CardProfile): PersonCard {
  const { confirmedCreditCount, latestCredit } = profile;
  return { ...basicsOf(context, profile), confirmedCreditCount, latestCredit };
}

function shownOf(context: ViewContext, profile: StoredProfile): Omit<PersonPage, 'credits'> {
  const { visibility, bio, kit, links, languages, drivingLicence, ownCar } = profile;
  return { ...basicsOf(context, profile), visibility, bio, kit, links, languages, drivingLicence, ownCar };
}

/** The same for all who may see it, its owner too. */
export function personPageOf(context: ViewContext, profile: StoredProfile, works: Work[]): PersonPage {
  return { ...shownOf(context, profile), credits: shownCredits(profile, works, context.now()) };
}

export function ownProfileOf(context: ViewContext, profile: StoredProfile, works: Work[]): OwnProfile {
  const { contactinfo, resumeFile, resumeLink, ownCredits, hiddenCredits, busyDays, calendarConfirmedAt } = profile;
  const now = context.now();
  return {
    ...shownOf(context, profile),
    contactinfo,
    resume: resumeFile ? fileUrl(context.settings.PUBLIC_URL, 'resume', resumeFile.id) : resumeLink || null,
    resumeFile: resumeFile ? { name: resumeFile.name, previewable: resumeFile.previewable } : undefined,
    ownCredits,
    confirmedCredits: confirmedCredits(works, now),
    hiddenCredits,
    busyDays: busyDays.filter((day) => day >= dayOf(now)),
    calendarConfirmedAt: calendarConfirmedAt?.toISOString() ?? null,
  };
}
