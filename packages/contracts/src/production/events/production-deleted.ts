import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const productionDeletedEvent = {
  'production.deleted': {
    summary: 'A production and its applications were deleted',
    consumers: ['upload'],
    data: z.object({ productionId: id, ownerId: id, imageId: id.optional() }),
  },
} as const satisfies EventDefinitions;
