import * as z from 'zod';
import { id, person } from '../../common/fields.ts';
import { user } from '../../common/identity.ts';
import type { InternalCalls } from '../../common/internal-call.ts';

export const productionForMessaging = {
  'production/applicant': {
    summary: 'Who applied? Null unless this user may write to them',
    askedBy: ['messaging'],
    request: z.object({ applicationId: id, userId: id }),
    reply: z.object({
      application: z
        .object({
          applicant: person,
          productionId: id,
          productionTitle: z.string(),
          role: z.string(),
          managers: z.array(person),
          revision: z.int().describe("The production's, as in its events"),
        })
        .nullable(),
    }),
  },
  'production/person-to-block': {
    summary: 'Who sent this offer, or has this profile? Null unless this user may see it',
    askedBy: ['messaging'],
    request: z.object({
      reader: user,
      userId: z.string().optional(),
      offerId: z.string().optional(),
      token: z.string().optional(),
    }),
    reply: z.object({ person: person.nullable() }),
  },
} as const satisfies InternalCalls;
