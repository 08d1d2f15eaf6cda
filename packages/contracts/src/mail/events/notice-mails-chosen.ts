import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const noticeMailsChosenEvent = {
  'notice-mails.chosen': {
    summary: 'Someone turned the mails of a crew’s notices off, or on again',
    consumers: ['production'],
    data: z.object({
      userId: id.describe('For a guest, an id that is derived from their address'),
      wanted: z.boolean(),
    }),
  },
} as const satisfies EventDefinitions;
