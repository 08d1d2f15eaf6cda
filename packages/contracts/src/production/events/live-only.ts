import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const liveOnlyEvents = {
  'production.published': {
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
    summary: 'What its managers see has changed in some other way. It is for their open pages',
    consumers: [],
    data: z.object({ productionId: id, managerIds: z.array(id) }),
  },
  'application.revised': {
    summary: 'An application was rewritten, shortlisted or annotated. The applicant is never told',
    consumers: [],
    data: z.object({ applicationId: id, productionId: id, managerIds: z.array(id) }),
  },
  'booking.changed': {
    summary: 'An offer, the crew or a notice has changed in some other way. It is for open pages',
    consumers: [],
    data: z.object({ productionId: id, managerIds: z.array(id), userIds: z.array(id) }),
  },
} as const satisfies EventDefinitions;
