import * as z from 'zod';
import { anyEmail, blankable, email, fitsIn, requiredText } from '../common/fields.ts';
import * as maxLength from '../common/max-length.ts';
import { passwordRules } from './password-rules.ts';
import { safeRedirect } from './safe-redirect.ts';

/** This is a password to compare with a stored one, so it is never trimmed. */
export function anyPassword(missing = 'Kode er påkrævet.'): z.ZodString {
  return z
    .string(missing)
    .normalize('NFC')
    .min(1, missing)
    .refine(fitsIn(maxLength.password), `Koden må højst være ${maxLength.password} tegn.`);
}

export function newPassword(missing?: string): z.ZodString {
  return passwordRules.reduce((schema, { holds, message }) => schema.refine(holds, message), anyPassword(missing));
}

/** The target must be a path on this site. Anything else is dropped, so that a bad link never stops a sign-up. */
export const redirectTo = z
  .string()
  .nullish()
  .transform((target) => (target && target.length <= maxLength.link ? safeRedirect(target) : undefined));

export const oneTimeCode = requiredText(maxLength.name, 'Skriv engangskoden.').describe(
  "The authenticator app's six digits, or a recovery code",
);

export const secondFactorBody = z.object({ code: oneTimeCode });

export const signUpBody = z.object({
  fname: requiredText(maxLength.name, 'Fornavn er påkrævet.'),
  lname: requiredText(maxLength.name, 'Efternavn er påkrævet.'),
  email: email(),
  password: newPassword(),
  redirectTo,
});

export const logInBody = z.object({ email: anyEmail(), password: anyPassword(), code: blankable(oneTimeCode) });

export const profileEditBody = z.object({
  password: blankable(newPassword()),
  currentPassword: blankable(anyPassword()),
});

export const deleteAccountBody = z.object({ password: anyPassword(), code: blankable(oneTimeCode) });

export const linkRequestBody = z.object({ email: email(), redirectTo });

const BAD_VERIFICATION_LINK = 'Ugyldige eller manglende parametre.';
export const verificationQuery = z.object({
  email: anyEmail(BAD_VERIFICATION_LINK),
  activationString: requiredText(maxLength.link, BAD_VERIFICATION_LINK),
});

const BAD_RESET_LINK = 'Ugyldigt eller manglende link.';
export const resetLink = z.object({
  email: anyEmail(BAD_RESET_LINK),
  token: requiredText(maxLength.link, BAD_RESET_LINK),
});
export const resetPasswordBody = resetLink.extend({ newPassword: newPassword('Udfyld begge felter.') });

const reason = requiredText(maxLength.reason, 'Skriv en begrundelse.');

export const suspensionBody = z.object({ suspended: z.boolean('Angiv, om profilen skal suspenderes.'), reason });
export const nameCorrectionBody = signUpBody.pick({ fname: true, lname: true }).extend({ reason });
