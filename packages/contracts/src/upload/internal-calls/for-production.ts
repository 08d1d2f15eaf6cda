import * as z from 'zod';
import { id } from '../../common/fields.ts';
import type { InternalCalls } from '../../common/internal-call.ts';

export const uploadForProduction = {
  'upload/attach-file': {
    summary: 'Whose is this newly attached file? Asking also holds off its removal as unused',
    askedBy: ['production'],
    request: z.object({
      fileId: id,
      forPosting: z.boolean().optional().describe('A picture that then opens for anyone'),
    }),
    reply: z.object({
      file: z
        .object({
          ownerId: id,
          kind: z.enum(['image', 'resume']),
          name: z.string(),
          previewable: z.boolean(),
          forNotice: z.literal(true).optional().describe('It was not checked as a CV, and cannot be used as one'),
        })
        .nullable(),
    }),
  },
} as const satisfies InternalCalls;
