export interface PasswordRule {
  /** The line in the checklist. */
  label: string;
  /** The error when the rule is broken. */
  message: string;
  holds: (password: string) => boolean;
}

export const SPECIAL_CHARACTERS = '!@#$%^&*(),.?":{}|<>';

export const passwordRules: readonly PasswordRule[] = [
  {
    label: 'Mindst 8 karakterer',
    message: 'Koden skal være over 8 karakterer.',
    holds: (password) => Array.from(password.normalize('NFC')).length >= 8,
  },
  {
    label: 'Mindst 1 stort bogstav',
    message: 'Koden skal indeholde mindst 1 stort bogstav.',
    holds: (password) => /\p{Lu}/u.test(password),
  },
  {
    label: 'Mindst 1 lille bogstav',
    message: 'Koden skal indeholde mindst 1 lille bogstav.',
    holds: (password) => /\p{Ll}/u.test(password),
  },
  { label: 'Mindst 1 tal', message: 'Koden skal indeholde mindst 1 tal.', holds: (password) => /\d/.test(password) },
  {
    label: `Mindst 1 specialtegn: ${SPECIAL_CHARACTERS}`,
    message: `Koden skal indeholde mindst 1 specialtegn: ${SPECIAL_CHARACTERS}`,
    holds: (password) => Array.from(password).some((character) => SPECIAL_CHARACTERS.includes(character)),
  },
];
