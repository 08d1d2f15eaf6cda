import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import type { Requirement } from '@filmhold/contracts/production/labels';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Answers } from '@filmhold/contracts/production/requirements';
import { inFields } from './form-values.ts';

type Values = Pick<Application, 'message' | 'resume' | 'resumeFile' | 'link' | 'contactinfo'>;

export interface InitialValues extends Values {
  link: string;
  prefilledFrom?: 'profile' | 'application';
}

/**
 * An update starts from the existing application. A new one takes its CV, link and contact info from the profile, or else
 * from `others` (newest first). The account's `email` is the contact info of last resort.
 */
export function initialValues(
  existing: Values | undefined,
  others: Values[],
  profile: OwnProfile | null | undefined,
  email: string,
): InitialValues {
  if (existing) return { ...existing, ...inFields(existing) };
  const ofProfile = inFields({ resume: profile?.resume });
  const fromProfile = {
    resume: ofProfile.resume,
    link: ofProfile.link || (profile?.links[0] ?? ''),
    resumeFile: profile?.resumeFile,
    contactinfo: profile?.contactinfo ?? '',
  };
  const sources = [fromProfile, ...others.map((other) => ({ ...other, ...inFields(other) }))];
  const firstWith = (field: 'resume' | 'link' | 'contactinfo'): Partial<Values> =>
    sources.find((source) => source[field]) ?? {};
  const first = sources.find(({ resume, link, contactinfo }) => resume || link || contactinfo);
  return {
    message: '',
    resume: firstWith('resume').resume ?? '',
    resumeFile: firstWith('resume').resumeFile,
    link: firstWith('link').link ?? '',
    contactinfo: firstWith('contactinfo').contactinfo ?? email,
    prefilledFrom: first && (first === fromProfile ? 'profile' : 'application'),
  };
}

/** An answer that has been sent comes before the profile, where any text about kit counts as having some. */
export function initialTicks(
  asked: Requirement[],
  sent: Answers | undefined,
  profile: OwnProfile | null | undefined,
): Requirement[] | null {
  const inProfile = { drivingLicence: profile?.drivingLicence, ownCar: profile?.ownCar, ownKit: profile?.kit };
  const ticks = asked.filter((each) => sent?.has?.includes(each) || (!sent?.lacks?.includes(each) && inProfile[each]));
  return ticks.length > 0 ? ticks : null;
}
