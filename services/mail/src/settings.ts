import { privateKeys } from '@filmhold/service-kit/keys';
import { serverUrl } from '@filmhold/service-kit/server-url';
import * as z from 'zod';

export const mailSettings = {
  SMTP_URL: serverUrl(z.url({ protocol: /^smtps?$/ })),
  SMTP_ALLOW_CLEARTEXT_LOGIN: z.stringbool().default(false),
  MAIL_FROM: z
    .string()
    .regex(/^(?:[^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, 'Expected "Name <address>" or an address'),
  CONTACT_EMAIL: z.string().regex(/^[^\s<>@,]+@[^\s<>@,]+$/, 'Expected one address'),
  SEAL_PRIVATE_KEY: privateKeys,
};
