import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { NO_ROLE, profileBody } from '@filmhold/contracts/production/inputs/profile';
import type { Visibility } from '@filmhold/contracts/production/labels';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { roleLabel } from '@filmhold/contracts/production/roles';
import * as z from 'zod';

export const PROFILE_DRAFT = 'crew-profile';

const { shape } = profileBody;

export const profileSchema = profileBody
  .omit({ busyDays: true, confirmCalendar: true })
  .extend({
    roles: z.array(z.string()).transform((roles) => roles.filter(Boolean)),
    languages: z
      .string()
      .transform((typed): unknown => typed.split(/[,;]/))
      .pipe(shape.languages as z.ZodType<string[]>),
  })
  .refine(({ visibility, roles }) => visibility === 'private' || roles.length > 0, {
    path: ['roles'],
    message: NO_ROLE,
  });

const padded = (values: string[], length: number): string[] =>
  Array.from({ length }, (_, index) => values[index] ?? '');

export interface ProfileValues
  extends
    Record<'town' | 'bio' | 'kit' | 'img' | 'languages' | 'contactinfo' | 'resume', string>,
    Record<'drivingLicence' | 'ownCar' | 'trainee', boolean>,
    Record<'roles' | 'regions' | 'links' | 'hiddenCredits', string[]> {
  visibility: Visibility;
  ownCredits: { title: string; role: string; year: string }[];
}

export function profileValuesOf(profile: Partial<OwnProfile>): ProfileValues {
  const { roles = [], regions = [], links = [], languages = [], ownCredits = [], hiddenCredits = [] } = profile;
  return {
    visibility: profile.visibility ?? 'private',
    roles: padded(roles, maxCount.profileRoles),
    regions,
    town: profile.town ?? '',
    bio: profile.bio ?? '',
    kit: profile.kit ?? '',
    img: profile.img ?? '',
    links: padded(links, maxCount.profileLinks),
    languages: languages.join(', '),
    drivingLicence: profile.drivingLicence ?? false,
    ownCar: profile.ownCar ?? false,
    trainee: profile.trainee ?? false,
    contactinfo: profile.contactinfo ?? '',
    resume: profile.resume ?? '',
    ownCredits: ownCredits.map(({ title, role, year }) => ({ title, role: roleLabel(role), year: String(year) })),
    hiddenCredits,
  };
}

/** The message is left out: it was written to one producer, and may say what should not be on a page. */
export function startedFrom({
  position,
  location,
  contactinfo,
  resume,
  resumeFile,
  link = '',
}: OwnApplication): Partial<OwnProfile> {
  const files = resumeFile ? { resume, resumeFile, links: [link] } : { links: [resume] };
  return { roles: [position], regions: location ? [location] : [], contactinfo, ...files };
}
