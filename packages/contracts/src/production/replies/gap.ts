import * as z from 'zod';
import { day, id } from '../../common/fields.ts';

export const gapReason = z.enum(['dropped-out', 'absent', 'not-moved']);

export const gap = z
  .object({
    applicationId: id.describe('For a guest, their `memberId`'),
    name: z.string(),
    role: z.string(),
    reason: gapReason.describe(
      'The person has withdrawn, is absent, or has stayed on their old days when the shoot moved',
    ),
    days: z.array(day).describe('The coming days that no one has taken. Empty for work without days'),
    message: z.string().optional().describe('What the person wrote'),
  })
  .meta({ id: 'Gap' });
export type Gap = z.infer<typeof gap>;
