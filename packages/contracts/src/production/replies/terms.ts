import * as z from 'zod';
import { day, id } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { payTypes, payUnits } from '../pay.ts';

export const payReply = z
  .object({ type: z.enum(idsOf(payTypes)), amount: z.number().optional(), unit: z.enum(idsOf(payUnits)).optional() })
  .nullable();

export const termsReply = z.object({ days: z.array(day), pay: payReply });

export const absence = {
  absentDays: z.array(day).optional().describe('The person does not come on these of their days'),
  absenceMessage: z.string().optional().describe('For managers and the person'),
};

/** These fields say where a change of a hire's terms stands. */
export const termsChange = {
  proposedTerms: termsReply.optional().describe('They hold once the worker has agreed'),
  proposalId: id.optional(),
  plannedDays: z.array(day).optional().describe('An edit has moved the hire to these days, and they have not agreed'),
  proposalMessage: z.string().optional(),
  termsAnswer: z.enum(['accepted', 'declined']).optional().describe('To the last proposal, while none waits'),
};
