import type { Day } from '@filmhold/contracts/common/days';
import { day } from '@filmhold/contracts/common/fields';
import { type Shoot, shootDaysOf } from '@filmhold/contracts/production/shoot';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { type ReactNode, useState } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { DayField } from '../day-field.tsx';
import type { FormValues } from './form-values.ts';
import { PastDaysWarning } from './past-days-warning.tsx';
import { shootOf } from './plan-of.ts';

export function useTypedShoot(): Pick<FormValues, keyof Shoot> {
  const [shootStart, shootEnd, shootDays] = useWatch<FormValues, ['shootStart', 'shootEnd', 'shootDays']>({
    name: ['shootStart', 'shootEnd', 'shootDays'],
  });
  return { shootStart, shootEnd, shootDays };
}

export const useShootDays = (): Day[] => shootDaysOf(shootOf(useTypedShoot()));

/** Gives a function that makes these days the form's list, with the first and the last as its range. */
export function useSetShootDays(): (days: Day[]) => void {
  const { setValue, formState } = useFormContext<FormValues>();
  const { field } = useController<FormValues, 'shootDays'>({ name: 'shootDays' });
  return (days) => {
    const options = { shouldValidate: formState.isSubmitted };
    setValue('shootStart', days[0] ?? '', options);
    setValue('shootEnd', days.at(-1) ?? '', options);
    field.onChange(days.length > 0 ? days : null);
  };
}

export function ShootDayPicker(): ReactNode {
  const { field, fieldState } = useController<FormValues, 'shootDays'>({ name: 'shootDays' });
  const [days, setDays] = [useShootDays(), useSetShootDays()];
  return (
    <>
      <DayPicker ref={field.ref} label="Optagedage" days={days} onChange={setDays} error={fieldState.error?.message} />
      <PastDaysWarning days={days} />
    </>
  );
}

/** One control is shown at a time. A plain range is offered only while no day is picked, so it never replaces any. */
export function ShootFields(): ReactNode {
  const { shootStart: start, shootEnd: end, shootDays: list } = useTypedShoot();
  const [days, setDays] = [useShootDays(), useSetShootDays()];
  const [wantsRange, setWantsRange] = useState(false);
  // The fields of a stored range must stay while both are blank for a moment.
  if (!wantsRange && !list && (start || end)) setWantsRange(true);
  if (wantsRange && list) setWantsRange(false);

  function pickDays(): void {
    setDays(days);
    setWantsRange(false);
  }

  if (!wantsRange) {
    return (
      <>
        <ShootDayPicker />
        {!list && (
          <Toolbar>
            <ToolButton onClick={() => setWantsRange(true)}>Jeg kender kun perioden</ToolButton>
          </Toolbar>
        )}
      </>
    );
  }
  return (
    <>
      <FormRow>
        <DayField name="shootStart" label="Første optagedag" />
        <DayField name="shootEnd" label="Sidste optagedag" />
      </FormRow>
      {/* A range that is too long to be listed day by day still has a first day to check. */}
      <PastDaysWarning days={days.length > 0 ? days : [day.safeParse(start).data ?? []].flat()} />
      <Toolbar>
        <ToolButton onClick={pickDays}>Vælg de enkelte dage</ToolButton>
      </Toolbar>
    </>
  );
}
