import type { Application } from '@filmhold/contracts/calls/applications';
import type { OwnProfile } from '@filmhold/contracts/calls/profiles';

type Values = Pick<Application, 'message' | 'resume' | 'resumeFile' | 'contactinfo'>;

/**
 * An update starts from the existing application. A new one takes its CV and contact info from the profile, or else from
 * `others` (newest first).
 */
export function initialValues(
  existing: Values | undefined,
  others: Values[],
  profile: OwnProfile | null | undefined,
): Values & { prefilledFrom?: 'profile' | 'application' } {
  if (existing) return existing;
  const fromProfile = {
    resume: profile?.resume ?? profile?.links[0] ?? '',
    resumeFile: profile?.resumeFile,
    contactinfo: profile?.contactinfo ?? '',
  };
  const sources = [fromProfile, ...others];
  const { resume = '', resumeFile } = sources.find((source) => source.resume) ?? {};
  const first = sources.find((source) => source.resume || source.contactinfo);
  const contactinfo = sources.find((source) => source.contactinfo)?.contactinfo ?? '';
  return {
    message: '',
    resume,
    resumeFile,
    contactinfo,
    prefilledFrom: first && (first === fromProfile ? 'profile' : 'application'),
  };
}
