import type { Day } from '@filmhold/contracts/common/days';
import { day } from '@filmhold/contracts/common/fields';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { DayField } from '../day-field.tsx';
import type { FormValues } from './form-values.ts';
import { PastDaysWarning } from './past-days-warning.tsx';

/** The shoot days that a form holds. A date may be half typed. */
export function useShootDays(): Day[] {
  const [start, end, shootDays] = useWatch<FormValues, ['shootStart', 'shootEnd', 'shootDays']>({
    name: ['shootStart', 'shootEnd', 'shootDays'],
  });
  const [shootStart = null, shootEnd = null] = [start, end].map((typed) => day.safeParse(typed).data);
  return shootDaysOf({ shootStart, shootEnd, shootDays });
}

/** The calendar and the range show the same days. Picking makes a list of them, and typing a range drops the list. */
export function ShootFields(): ReactNode {
  const { setValue, formState } = useFormContext<FormValues>();
  const { field, fieldState } = useController<FormValues, 'shootDays'>({ name: 'shootDays' });
  const days = useShootDays();
  // A range that is too long to be listed day by day still has a first day to check.
  const start = useWatch<FormValues, 'shootStart'>({ name: 'shootStart' });

  function pick(picked: Day[]): void {
    const options = { shouldValidate: formState.isSubmitted };
    setValue('shootStart', picked[0] ?? '', options);
    setValue('shootEnd', picked.at(-1) ?? '', options);
    field.onChange(picked.length > 0 ? picked : null);
  }

  const dropList = (): void => field.onChange(null);
  return (
    <>
      <DayPicker ref={field.ref} label="Optagedage" days={days} onChange={pick} error={fieldState.error?.message} />
      <FormRow>
        <DayField name="shootStart" label="Første optagedag" onChange={dropList} />
        <DayField name="shootEnd" label="Sidste optagedag" onChange={dropList} />
      </FormRow>
      <PastDaysWarning days={days.length > 0 ? days : [day.safeParse(start).data ?? []].flat()} />
    </>
  );
}
