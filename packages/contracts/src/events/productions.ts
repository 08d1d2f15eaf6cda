import * as z from 'zod';
import { id, instant, person } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

/** `managerIds` holds the owner first, then the colleagues. */
export const aboutProduction = z.object({ productionId: id, productionTitle: z.string(), managerIds: z.array(id) });

export const productionEvents = {
  'production.published': {
    publisher: 'production',
    summary: 'A production was posted',
    consumers: [],
    data: z.object({
      productionId: id,
      ownerId: id,
      title: z.string(),
      location: z.string(),
      roles: z.array(z.string()),
    }),
  },
  'production.changed': {
    publisher: 'production',
    summary: 'What its managers see has changed in some other way. It is for their open pages',
    consumers: [],
    data: z.object({ productionId: id, managerIds: z.array(id) }),
  },
  'production.deleted': {
    publisher: 'production',
    summary: 'A production and its applications were deleted',
    consumers: ['upload'],
    data: z.object({ productionId: id, ownerId: id, imageId: id.optional() }),
  },
  'production.removed': {
    publisher: 'production',
    summary: 'An admin removed a production',
    consumers: ['mail'],
    data: aboutProduction.extend({
      reason: z.string(),
      unreported: z.literal(true).optional().describe('No one had reported it'),
    }),
  },
  'production.colleague-invited': {
    publisher: 'production',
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
    publisher: 'production',
    summary: 'An invitation was voided, so its mail must not leave',
    consumers: ['mail'],
    data: z.object({ productionId: id, email: z.string() }),
  },
  'production.managers-changed': {
    publisher: 'production',
    summary: 'A colleague joined or left. The owner stands first',
    consumers: ['messaging', 'mail'],
    data: z.object({ productionId: id, managers: z.array(person), removedIds: z.array(id).optional() }),
  },
  'production.answers-overdue': {
    publisher: 'production',
    summary: 'People still wait for an answer a week after the deadline',
    consumers: ['mail'],
    data: aboutProduction.extend({ waiting: z.int() }),
  },
  'production.confirmation-requested': {
    publisher: 'production',
    summary:
      'A production is open after its shoot, or without a deadline for 60 days, and closes unless it is confirmed',
    consumers: ['mail'],
    data: aboutProduction.extend({ closesAt: instant, afterShoot: z.literal(true).optional() }),
  },
  'production.lapsed': {
    publisher: 'production',
    summary: 'A production closed because no one confirmed it',
    consumers: ['mail'],
    data: aboutProduction,
  },
} as const satisfies EventDefinitions;
