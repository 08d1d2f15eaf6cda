import { retentionSettings } from '@filmhold/service-kit/retention';
import { s3Url } from '@filmhold/service-kit/server-url';
import * as z from 'zod';

export const uploadSettings = {
  S3_URL: s3Url,
  BACKUP_MAX_AGE_HOURS: z.coerce.number().positive().default(26),
  UNUSED_UPLOAD_HOURS: retentionSettings.UNUSED_UPLOAD_HOURS,
};
