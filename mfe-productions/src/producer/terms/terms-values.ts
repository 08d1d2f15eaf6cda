import type { Day } from '@filmhold/contracts/common/days';
import { formatAmount, parseAmount, type Pay } from '@filmhold/contracts/production/pay';
import type { Terms } from '@filmhold/contracts/production/terms';

export type PayValues = { type: Pay['type'] | ''; amount: string; unit: NonNullable<Pay['unit']> | '' };
/** The days are null while the manager has yet to choose them. */
export type TermsValues = { days: Day[] | null; pay: PayValues };

export const blankPay: PayValues = { type: '', amount: '', unit: '' };

export function payValuesOf(pay: Pay | null | undefined): PayValues {
  const amount = pay?.amount === undefined ? '' : formatAmount(pay.amount);
  return { type: pay?.type ?? '', amount, unit: pay?.unit ?? '' };
}

/** Reads the pay from fields that may be half filled in. An amount that cannot be read is left out. */
export function payOf({ type, amount, unit }: PayValues): Pay | null {
  return type ? { type, amount: parseAmount(amount), unit: unit || undefined } : null;
}

export const termsValuesOf = ({ days, pay }: Terms): TermsValues => ({ days, pay: payValuesOf(pay) });
