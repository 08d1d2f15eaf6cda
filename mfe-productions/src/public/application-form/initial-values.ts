import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import type { Application } from '@filmhold/contracts/production/replies/application';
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
