import type { Application } from '@filmhold/contracts/calls/applications';

type Values = Pick<Application, 'message' | 'resume' | 'resumeFile' | 'contactinfo'>;

/** An update starts from the earlier application. A new one borrows from `others`, which have the latest first. */
export function startingPoint(earlier: Values | undefined, others: Values[]): Values & { borrowed: boolean } {
  if (earlier) return { ...earlier, borrowed: false };
  const { resume = '', resumeFile } = others.find((other) => other.resume) ?? {};
  return { message: '', resume, resumeFile, contactinfo: others[0]?.contactinfo ?? '', borrowed: others.length > 0 };
}
