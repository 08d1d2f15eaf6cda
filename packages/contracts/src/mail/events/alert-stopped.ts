import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id, instant } from '../../common/fields.ts';

export const alertStoppedEvent = {
  'alert.stopped': {
    summary: 'Someone does not want the mails of these alerts. One that was made or resumed after that goes on',
    consumers: ['production'],
    data: z.object({
      userId: id,
      alertIds: z.array(id).optional().describe('Without it, all of their alerts'),
      stoppedAt: instant,
    }),
  },
} as const satisfies EventDefinitions;
