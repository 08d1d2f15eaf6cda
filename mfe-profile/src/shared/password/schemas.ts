import { profileEditBody, resetPasswordBody, signUpBody } from '@filmhold/contracts/auth/inputs';
import * as z from 'zod';

const REPEAT_MISSING = 'Gentag kode er påkrævet.';
const MISMATCH = 'Koderne er ikke ens';

// Normalised as the password is, so that an å typed in two ways still matches.
const repeat = z.string().normalize('NFC');

const onRepeat = (error: string): z.core.$ZodCustomParams => ({ path: ['repeat'], error });

export const signUpSchema = signUpBody
  .omit({ redirectTo: true })
  .extend({ repeat: repeat.min(1, REPEAT_MISSING) })
  .refine((values) => values.password === values.repeat, onRepeat(MISMATCH));

export const editSchema = profileEditBody
  .extend({ repeat })
  .refine((values) => !values.password || values.repeat !== '', onRepeat(REPEAT_MISSING))
  .refine((values) => (values.password ?? '') === values.repeat, onRepeat(MISMATCH));

export const newPasswordSchema = resetPasswordBody
  .pick({ newPassword: true })
  .extend({ repeat: repeat.min(1, 'Udfyld begge felter.') })
  .refine((values) => values.newPassword === values.repeat, onRepeat('Kodeordene matcher ikke.'));
