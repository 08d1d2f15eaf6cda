import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const conversationStartedEvent = {
  'conversation.started': {
    summary: 'A producer wrote to an applicant for the first time',
    consumers: ['production'],
    data: z.object({ conversationId: id, applicationId: id, productionId: id, participantIds: z.array(id) }),
  },
} as const satisfies EventDefinitions;
