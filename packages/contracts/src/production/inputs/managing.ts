import * as z from 'zod';
import { blankable, clearable, day, email, id, optionalText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { adminReason } from './admin-reason.ts';
import { role } from './role.ts';
import { version } from './version.ts';

const oneRole = blankable(role('Vælg en stilling fra listen.')).describe(
  'One position. Without it, the whole production',
);

const BAD_STATUSES = 'Listen over dem, der venter, er ugyldig.';

export const declineBody = z.object({
  role: oneRole,
  message: optionalText(maxLength.message).describe('Goes to each applicant who is declined'),
  expectedStatuses: z
    .record(id, z.enum(['received', 'shortlisted'], BAD_STATUSES), BAD_STATUSES)
    .nullish()
    .describe('The waiting applications that the caller saw, by id. 409 `status_changed` if one waits that is not so'),
});

export const closeBody = declineBody.extend({ reason: adminReason });
export const reopenBody = z.object({ role: oneRole, deadline: clearable(day), reason: adminReason, version });
export const invitationBody = z.object({ email: email() });
