import * as z from 'zod';
import { id } from '../fields.ts';
import type { EventDefinitions } from './event.ts';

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
  'production.deleted': {
    publisher: 'production',
    summary: 'A production and its applications were deleted',
    consumers: ['upload'],
    data: z.object({ productionId: id, ownerId: id, imageId: id.optional() }),
  },
  'application.submitted': {
    publisher: 'production',
    summary: 'Someone applied for a position for the first time',
    consumers: [],
    data: z.object({
      applicationId: id,
      productionId: id,
      productionTitle: z.string(),
      role: z.string(),
      ownerId: id,
      applicantId: id,
    }),
  },
} as const satisfies EventDefinitions;
