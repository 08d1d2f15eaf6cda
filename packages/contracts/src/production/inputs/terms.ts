import * as z from 'zod';
import { atMost, clearable, day, optionalText } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { sortedDays } from '../day-lists.ts';
import * as maxCount from '../max-count.ts';
import { parseAmount, type Pay, payTypes, payUnits } from '../pay.ts';

const BAD_AMOUNT = 'Skriv beløbet i kroner, fx 3.500 eller 3.500,50.';
const MAX_AMOUNT = 100_000_000;
const BAD_DAYS = 'Angiv dagene som en liste af datoer.';

const amount = z
  .union([z.number(), z.string()], BAD_AMOUNT)
  .transform((typed) => (typeof typed === 'string' ? parseAmount(typed) : Math.round(typed * 100) / 100))
  .pipe(z.number(BAD_AMOUNT).min(0, BAD_AMOUNT).max(MAX_AMOUNT, BAD_AMOUNT));

/** A form's untouched pay fields, all blank, read as no pay. */
export const payInput = z
  .object({
    type: clearable(z.enum(idsOf(payTypes), 'Vælg en løntype fra listen.')),
    amount: clearable(amount),
    unit: clearable(z.enum(idsOf(payUnits), 'Vælg en enhed fra listen.')),
  })
  .refine((given) => given.type || given.amount == null, { path: ['type'], message: 'Vælg en løntype til beløbet.' })
  .transform((given): Pay | null =>
    given.type ? { type: given.type, amount: given.amount ?? undefined, unit: given.unit ?? undefined } : null,
  );

export const dayList = atMost(
  maxCount.days,
  `Vælg højst ${maxCount.days} dage.`,
  z.array(day, BAD_DAYS).overwrite(sortedDays),
);

/** A request may leave out either part of the terms. Each call says what the default is. */
export const termsInput = { days: dayList.nullish(), pay: clearable(payInput) };

export const proposalBody = z.object({
  ...termsInput,
  message: optionalText(maxLength.message),
  expectedProposalId: z
    .string()
    .nullish()
    .describe("The proposal that the caller saw, or ''. 409 `proposal_changed` if another waits"),
});
