import * as z from 'zod';
import { id } from '../../common/fields.ts';

export const account = z.object({
  userId: id,
  email: z.string(),
  fname: z.string(),
  lname: z.string(),
  admin: z.boolean(),
});
