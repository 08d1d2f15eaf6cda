import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id, instant, person } from '../../common/fields.ts';
import { aboutProduction } from './subjects.ts';

export const productionEvents = {
  'production.relocated': {
    summary: 'The town or region has changed. A large crew takes several of these',
    consumers: ['mail'],
    data: aboutProduction.extend({ formerPlace: z.string(), place: z.string(), userIds: z.array(id) }),
  },
  'production.removed': {
    summary: 'An admin removed a production',
    consumers: ['mail'],
    data: aboutProduction.extend({
      reason: z.string(),
      unreported: z.literal(true).optional().describe('No one had reported it'),
    }),
  },
  'production.colleague-invited': {
    summary: 'An owner invited an address, which may have no account yet, to manage a production',
    consumers: ['mail'],
    data: z.object({
      productionId: id,
      productionTitle: z.string(),
      owner: person,
      email: z.string(),
      expiresAt: instant,
    }),
  },
  'production.invitation-withdrawn': {
    summary: 'An invitation was voided, so its mail must not leave',
    consumers: ['mail'],
    data: z.object({ productionId: id, email: z.string() }),
  },
  'production.answers-overdue': {
    summary: 'People still wait for an answer a week after the deadline',
    consumers: ['mail'],
    data: aboutProduction.extend({ waiting: z.int() }),
  },
  'production.confirmation-requested': {
    summary:
      'A production is open after its shoot, or without a deadline for 60 days, and closes unless it is confirmed',
    consumers: ['mail'],
    data: aboutProduction.extend({ closesAt: instant, afterShoot: z.literal(true).optional() }),
  },
  'production.lapsed': {
    summary: 'A production closed because no one confirmed it',
    consumers: ['mail'],
    data: aboutProduction,
  },
} as const satisfies EventDefinitions;
