import { dayOf } from '@filmhold/contracts/common/days';
import type { PersonCard, PersonPage } from '@filmhold/contracts/production/calls/people';
import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { fileUrl } from '@filmhold/contracts/upload/files';
import type { Deps } from '../deps.ts';
import { confirmedCredits, shownCredits, type Work } from './credits.ts';
import type { StoredProfile } from './profile.ts';

/** A card reads only these fields, because the rest of a profile can be large. */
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

function basicsOf({ settings }: Deps, profile: CardProfile): Omit<PersonCard, 'confirmedCreditCount' | 'latestCredit'> {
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

export function personCardOf(deps: Deps, profile: CardProfile): PersonCard {
  const { confirmedCreditCount, latestCredit } = profile;
  return { ...basicsOf(deps, profile), confirmedCreditCount, latestCredit };
}

function shownOf(deps: Deps, profile: StoredProfile): Omit<PersonPage, 'credits'> {
  const { visibility, bio, kit, links, languages, drivingLicence, ownCar } = profile;
  return { ...basicsOf(deps, profile), visibility, bio, kit, links, languages, drivingLicence, ownCar };
}

/** The page is the same for everyone who may see it, including its owner. */
export function personPageOf(deps: Deps, profile: StoredProfile, works: Work[]): PersonPage {
  return { ...shownOf(deps, profile), credits: shownCredits(profile, works, deps.now()) };
}

export function ownProfileOf(deps: Deps, profile: StoredProfile, works: Work[]): OwnProfile {
  const { contactinfo, resumeFile, resumeLink, ownCredits, hiddenCredits, busyDays, calendarConfirmedAt } = profile;
  const now = deps.now();
  return {
    ...shownOf(deps, profile),
    contactinfo,
    resume: resumeFile ? fileUrl(deps.settings.PUBLIC_URL, 'resume', resumeFile.id) : resumeLink || null,
    resumeFile: resumeFile ? { name: resumeFile.name, previewable: resumeFile.previewable } : undefined,
    ownCredits,
    confirmedCredits: confirmedCredits(works, now),
    hiddenCredits,
    busyDays: busyDays.filter((day) => day >= dayOf(now)),
    calendarConfirmedAt: calendarConfirmedAt?.toISOString() ?? null,
  };
}
