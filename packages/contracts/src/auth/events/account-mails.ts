import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { instant } from '../../common/fields.ts';
import { account } from './account.ts';

const mailedLink = account.extend({
  sealedToken: z.string().describe('A JWE that only mail can open'),
  expiresAt: instant,
  redirectTo: z.string().optional(),
});

export const accountMailEvents = {
  'user.registered': { summary: 'An account was made', consumers: ['mail'], data: account },
  'user.verified': {
    summary: 'The owner of the address opened a link',
    consumers: ['mail'],
    data: account,
  },
  'user.verification-requested': {
    summary: 'A verification link was made',
    consumers: ['mail'],
    data: mailedLink,
  },
  'user.password-reset-requested': {
    summary: 'A reset link was made',
    consumers: ['mail'],
    data: mailedLink,
  },
  'user.password-changed': {
    summary: 'A logged-in user changed their password',
    consumers: ['mail'],
    data: account,
  },
  'user.second-factor-changed': {
    summary: 'A second factor was turned on or off, by its owner or by an operator',
    consumers: ['mail'],
    data: account.extend({ enabled: z.boolean() }),
  },
  'user.renamed': {
    summary: "An admin corrected an account's name. `user.updated` tells the other services",
    consumers: ['mail'],
    data: account.extend({ reason: z.string() }),
  },
  'user.email-changed': {
    summary: "An operator changed an account's address",
    consumers: ['mail'],
    data: account.extend({ previousEmail: z.string() }),
  },
} as const satisfies EventDefinitions;
