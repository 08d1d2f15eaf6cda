import * as z from 'zod';
import { email, optionalText, requiredText } from '../common/fields.ts';
import * as maxLength from '../common/max-length.ts';

const INCOMPLETE = 'Udfyld venligst alle påkrævede felter.';

export const contactBody = z.object({
  name: requiredText(maxLength.name, INCOMPLETE),
  email: email(INCOMPLETE),
  subject: optionalText(maxLength.title),
  message: requiredText(maxLength.message, INCOMPLETE),
});
