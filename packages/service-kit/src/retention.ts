import * as z from 'zod';

/** One service acts on each of these, and the shell quotes them all on the privacy page. */
export const retentionSettings = {
  APPLICATION_RETENTION_MONTHS: z.coerce.number().int().min(1).default(6),
  UNVERIFIED_ACCOUNT_DAYS: z.coerce.number().positive().max(36_500).default(7),
  UNUSED_UPLOAD_HOURS: z.coerce.number().positive().default(24),
};
