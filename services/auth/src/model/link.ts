import { DAY, HOUR } from '@filmhold/service-kit/time';

export const linkPurposes = {
  verification: {
    lifetimeMs: DAY,
    event: 'user.verification-requested',
    wrong: 'Aktiveringslinket er ugyldigt.',
    expired: 'Aktiveringslinket er udløbet.',
  },
  reset: {
    lifetimeMs: HOUR,
    event: 'user.password-reset-requested',
    wrong: 'Linket er ugyldigt eller allerede brugt. Bed om et nyt.',
    expired: 'Linket er udløbet. Bed om et nyt.',
  },
} as const;

export type LinkPurpose = keyof typeof linkPurposes;

export interface StoredLink {
  /** The digest of the token. */
  _id: string;
  userId: string;
  purpose: LinkPurpose;
  expiresAt: Date;
}
