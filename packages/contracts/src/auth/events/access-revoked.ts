import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const accessRevokedEvent = {
  'user.access-revoked': {
    summary: "An account's sessions were ended, as by a new password. A secret link that one of them made ends too",
    consumers: ['production'],
    data: z.object({ userId: id.optional().describe("Absent when an operator has ended everyone's") }),
  },
} as const satisfies EventDefinitions;
