import type { Day } from '@filmhold/contracts/common/days';
import { applyBody } from '@filmhold/contracts/production/inputs/applications';
import type { Requirement } from '@filmhold/contracts/production/labels';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import * as z from 'zod';

/** A chosen file, which waits in the browser until the application is sent. */
const waitingFile = z.object({ id: z.string(), name: z.string() });

/** In the form, `resume` is a CV that the server already has, and `link` is a link. A `waitingFile` replaces `resume`. */
export const applicationSchema = applyBody.extend({ waitingFile: waitingFile.nullish() });
export type ApplicationValues = z.input<typeof applicationSchema>;

export interface FormProps {
  productionId: string;
  role: string;
  /** The position's days. */
  days: Day[];
  requires: Requirement[];
  onClose: () => void;
}

export function blankApplication({ productionId, role }: FormProps): ApplicationValues {
  const blanks = { message: '', resume: '', link: '', contactinfo: '', days: null, has: null, waitingFile: null };
  return { productionId, position: role, ...blanks };
}

export const LOGIN_NEEDED = 'Du skal være logget ind for at søge';

interface FileAndLink {
  resume?: string | null;
  link?: string | null;
}

/** An application that has a link and no file stores the link as its `resume`. The form has a field for each. */
export function inFields({ resume, link }: FileAndLink): { resume: string; link: string } {
  return resume && fileIdIn(resume, 'resume')
    ? { resume, link: link ?? '' }
    : { resume: '', link: link || resume || '' };
}

export function asSent({ resume, link }: FileAndLink): { resume: string; link?: string } {
  return resume ? { resume, link: link || undefined } : { resume: link ?? '' };
}
