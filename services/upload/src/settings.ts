import { retentionSettings } from '@filmhold/service-kit/retention';
import * as z from 'zod';

export const uploadSettings = {
  S3_URL: z
    .url({ protocol: /^https?$/ })
    .regex(/\/\/[^/]+\/[a-z\d][a-z\d.-]{1,61}[a-z\d]\/?(?:\?|$)/, 'Expected a bucket as the path'),
  UNUSED_UPLOAD_HOURS: retentionSettings.UNUSED_UPLOAD_HOURS,
};
