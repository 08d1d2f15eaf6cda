import type { Day } from '@filmhold/contracts/common/days';
import type { ProfileReport } from '@filmhold/contracts/production/calls/profile-reports';
import type { Availability, Visibility } from '@filmhold/contracts/production/labels';
import type { Region } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import { before, DAY } from '@filmhold/service-kit/time';
import type { StoredApplication } from '../application.ts';

/** How long a confirmed calendar is trusted. */
const CALENDAR_TTL_MS = 60 * DAY;

export interface OwnCredit {
  title: string;
  role: string;
  year: number;
}

/** What the person fills in. */
export interface ProfileFields extends Pick<StoredApplication, 'resumeLink' | 'resumeFile'> {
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

/** A random number for each of two days, so that tomorrow's can be drawn while today's is in use. */
export interface DailyOrder {
  evenDayOrder: number;
  oddDayOrder: number;
  /** The latest day that has had its number drawn. */
  orderDrawnFor: Day;
}

/** What `deriveProfile` computes on every save, from the profile and the person's hires. */
export interface DerivedProfile {
  suspended: boolean;
  /** The directory's filters that it matches. Empty, like `searchTokens`, unless it is in the directory. */
  facets: string[];
  searchTokens: string[];
  /** Marked and hired days, as `encodeDays` writes them. */
  takenDays: string;
  confirmedCreditCount: number;
  latestCredit: string | null;
  /** When it must be derived again: a day has passed, or a hire has changed. */
  staleAt?: Date;
}

export interface StoredProfile extends ProfileFields, DailyOrder, DerivedProfile {
  /** The user's id. */
  _id: string;
  name: string;
  createdAt: Date;
  /** Counts the marks as stale, so that each is a write that conflicts with a derivation under way. */
  marks?: number;
}

export type UnderivedProfile = Omit<StoredProfile, keyof DerivedProfile>;

export interface StoredProfileReport extends Omit<ProfileReport, 'hasProfile' | 'createdAt' | 'decision'> {
  createdAt: Date;
  /** Null while it is open. */
  decidedAt: Date | null;
  decision?: { action: 'remove' | 'dismiss'; reason: string };
}

export function personNotFound(): Refusal {
  return notFound('Profilen blev ikke fundet.');
}

export function isInDirectory({ visibility, suspended }: Pick<StoredProfile, 'visibility' | 'suspended'>): boolean {
  return visibility !== 'private' && !suspended;
}

export const trustedSince = (now: Date): Date => before(now, CALENDAR_TTL_MS);

/** For someone who is not known to be busy. */
export function freeOrUnknown(confirmedAt: Date | null | undefined, now: Date): Availability {
  return confirmedAt && confirmedAt >= trustedSince(now) ? 'free' : 'unknown';
}
