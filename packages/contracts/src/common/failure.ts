import * as z from 'zod';

export const failure = z
  .object({
    success: z.literal(false),
    code: z.string().describe('Stable and English'),
    message: z.string().describe('Danish, fit to show'),
    fields: z.record(z.string(), z.string()).optional().describe('A message for each bad input, by dotted path'),
    expired: z.literal(true).optional().describe('The link was right, but too old'),
  })
  .meta({ id: 'Failure' });

export type Failure = z.infer<typeof failure>;
