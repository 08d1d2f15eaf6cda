import type { Application } from '@filmhold/contracts/calls/applications';

type Values = Pick<Application, 'message' | 'resume' | 'resumeFile' | 'contactinfo'>;

/** An update starts from the existing application. A new one takes its CV and contact info from `others` (newest first). */
export function initialValues(existing: Values | undefined, others: Values[]): Values & { prefilled: boolean } {
  if (existing) return { ...existing, prefilled: false };
  const { resume = '', resumeFile } = others.find((other) => other.resume) ?? {};
  return { message: '', resume, resumeFile, contactinfo: others[0]?.contactinfo ?? '', prefilled: others.length > 0 };
}
