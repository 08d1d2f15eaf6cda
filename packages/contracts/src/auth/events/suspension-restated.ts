import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const suspensionRestatedEvent = {
  'user.suspension-restated': {
    summary:
      'An account is suspended, and was so before messaging heard of suspensions. It comes once, and is not news',
    consumers: ['messaging'],
    data: z.object({ userId: id }),
  },
} as const satisfies EventDefinitions;
