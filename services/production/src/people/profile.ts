import type { Day } from '@filmhold/contracts/common/days';
import type { Availability, Visibility } from '@filmhold/contracts/production/labels';
import type { Region } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import { before, DAY } from '@filmhold/service-kit/time';
import type { Resume } from '../shared/attach-files.ts';
import { collection, readOnly } from '../shared/collection.ts';

/** A confirmed calendar is trusted for this long. */
const CALENDAR_TTL_MS = 60 * DAY;

export interface OwnCredit {
  title: string;
  role: string;
  year: number;
}

/** The person fills these fields in. */
export interface ProfileFields extends Resume {
  visibility: Visibility;
  roles: RoleId[];
  regions: Region[];
  town: string | null;
  bio: string | null;
  kit: string | null;
  imageId: string | null;
  links: string[];
  languages: string[];
  drivingLicence: boolean;
  ownCar: boolean;
  trainee: boolean;
  contactinfo: string | null;
  ownCredits: OwnCredit[];
  hiddenCredits: string[];
  busyDays: Day[];
  calendarConfirmedAt: Date | null;
}

/** A profile has a random number for each of two days, so that tomorrow's can be drawn while today's is in use. */
export interface DailyOrder {
  evenDayOrder: number;
  oddDayOrder: number;
  /** The latest day that has had its number drawn. */
  orderDrawnFor: Day;
}

/** `deriveProfile` computes these fields on every save, from the profile and the person's hires. */
export interface DerivedProfile {
  suspended: boolean;
  /**
   * The profile matches these directory filters. Like `searchTokens`, the list is empty unless the profile is in the
   * directory.
   */
  facets: string[];
  searchTokens: string[];
  /** These are the days that are marked as busy or hired, as `encodeDays` writes them. */
  takenDays: string;
  confirmedCreditCount: number;
  latestCredit: string | null;
  /** The profile must be derived again at this time, because a day has passed or a hire has changed. */
  staleAt?: Date;
}

export interface StoredProfile extends ProfileFields, DailyOrder, DerivedProfile {
  /** The user's id. */
  _id: string;
  name: string;
  createdAt: Date;
  /** This count makes each marking as stale a real write, which conflicts with a derivation that is under way. */
  marks?: number;
}

export const profilesOf = collection<StoredProfile>('profiles');
export const readProfiles = readOnly(profilesOf);

export type UnderivedProfile = Omit<StoredProfile, keyof DerivedProfile>;

export function personNotFound(): Refusal {
  return notFound('Profilen blev ikke fundet.');
}

export function isInDirectory({ visibility, suspended }: Pick<StoredProfile, 'visibility' | 'suspended'>): boolean {
  return visibility !== 'private' && !suspended;
}

export const trustedSince = (now: Date): Date => before(now, CALENDAR_TTL_MS);

/** Call this only for someone who is not known to be busy. */
export function freeOrUnknown(confirmedAt: Date | null | undefined, now: Date): Availability {
  return confirmedAt && confirmedAt >= trustedSince(now) ? 'free' : 'unknown';
}
