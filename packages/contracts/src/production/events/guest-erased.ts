import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';
import { aboutProduction } from './subjects.ts';

export const guestErasedEvent = {
  'guest.erased': {
    summary: 'A guest has had their name and contact details removed',
    consumers: ['mail', 'upload'],
    data: aboutProduction.extend({ memberId: id, role: z.string(), hasWorkLeft: z.boolean() }),
  },
} as const satisfies EventDefinitions;
