import * as z from 'zod';
import { id } from '../../common/fields.ts';
import { user } from '../../common/identity.ts';
import type { InternalCalls } from '../../common/internal-call.ts';

export const productionForUpload = {
  'production/resume-access': {
    summary: 'Is this a CV sent to a production that this user manages, or the file of a notice for them?',
    askedBy: ['upload'],
    request: z.object({ fileId: id, userId: id }),
    reply: z.object({ allowed: z.boolean() }),
  },
  'production/guest-file-access': {
    summary: 'Is this the file of a notice for the guest who has this token?',
    askedBy: ['upload'],
    request: z.object({ fileId: id, token: z.string() }),
    reply: z.object({ allowed: z.boolean() }),
  },
  'production/picture-access': {
    summary: "Is this a posting's picture, or the portrait of a profile that this viewer may see?",
    askedBy: ['upload'],
    request: z.object({ fileId: id, viewer: user.pick({ id: true, admin: true }).optional() }),
    reply: z.object({ opensFor: z.enum(['anyone', 'viewer']).nullable() }),
  },
  'production/files-in-use': {
    summary: 'Which of these files does a production, an application, a notice or a profile refer to?',
    askedBy: ['upload'],
    request: z.object({ fileIds: z.array(id).max(500) }),
    reply: z.object({ inUse: z.array(id) }),
  },
} as const satisfies InternalCalls;
