import { day } from '@filmhold/contracts/common/fields';
import type { Shoot } from '@filmhold/contracts/production/shoot';
import type { Plan } from '@filmhold/contracts/production/terms';
import { payOf } from '../terms/terms-values.ts';
import type { FormValues } from './form-values.ts';

/** A date may be half typed, and then counts as none. */
export function shootOf({ shootStart, shootEnd, shootDays }: Pick<FormValues, keyof Shoot>): Shoot {
  return {
    shootStart: day.safeParse(shootStart).data ?? null,
    shootEnd: day.safeParse(shootEnd).data ?? null,
    shootDays,
  };
}

export function planOf(values: FormValues): Plan {
  return {
    ...shootOf(values),
    positions: values.positions.map(({ role, days, pay }) => ({ role, days, pay: payOf(pay) })),
  };
}
