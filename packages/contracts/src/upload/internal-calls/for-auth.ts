import * as z from 'zod';
import { id } from '../../common/fields.ts';
import type { InternalCalls } from '../../common/internal-call.ts';
import { personalData } from '../../common/standard-internal-calls.ts';

export const uploadForAuth = {
  'upload/personal-data': personalData,
  'upload/own-file': {
    summary: "A piece of one of this user's files, for the export",
    askedBy: ['auth'],
    request: z.object({
      userId: id,
      fileId: id,
      from: z.int().min(0).describe('The piece begins at this byte'),
    }),
    reply: z.object({
      base64: z.string().nullable(),
      next: z.int().optional().describe('Where the next piece begins'),
    }),
  },
} as const satisfies InternalCalls;
