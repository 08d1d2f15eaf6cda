import type { Body } from '@filmhold/contracts/calls';
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { NO_ROLE } from '@filmhold/contracts/production/inputs/profile';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Person } from '../accounts/index.ts';
import type { ProfileFields, UnderivedProfile } from './profile.ts';

const BLANK: ProfileFields = {
  visibility: 'private',
  roles: [],
  regions: [],
  town: null,
  bio: null,
  kit: null,
  imageId: null,
  links: [],
  languages: [],
  drivingLicence: false,
  ownCar: false,
  trainee: false,
  contactinfo: null,
  resumeLink: '',
  resumeFile: null,
  ownCredits: [],
  hiddenCredits: [],
  busyDays: [],
  calendarConfirmedAt: null,
};

export function newProfile({ userId, name }: Person, now: Date): UnderivedProfile {
  const order = { evenDayOrder: Math.random(), oddDayOrder: Math.random(), orderDrawnFor: addDays(dayOf(now), 1) };
  return { _id: userId, name, createdAt: now, ...BLANK, ...order };
}

export type ProfileFiles = Partial<Pick<ProfileFields, 'imageId' | 'resumeLink' | 'resumeFile'>>;

/** An omitted field stays as it was, and null clears it. The form's files come checked, in `files`. */
export function withForm(
  profile: UnderivedProfile,
  { img: _img, resume: _resume, confirmCalendar, ...form }: Body<'PUT /api/crew-profile'>,
  files: ProfileFiles,
  now: Date,
): UnderivedProfile {
  const given = Object.entries(form)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, value ?? BLANK[name as keyof typeof form]]);
  const changed: UnderivedProfile = { ...profile, ...Object.fromEntries(given), ...files };
  if (changed.visibility !== 'private' && changed.roles.length === 0) throw invalid(NO_ROLE, 'roles');
  if (form.busyDays || confirmCalendar) return { ...changed, calendarConfirmedAt: now };
  return form.busyDays === null ? { ...changed, calendarConfirmedAt: null } : changed;
}
