import { productionTypes } from '@filmhold/contracts/production/labels';
import { Banner } from '@filmhold/ui/banner.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasPassed } from '../../model/has-passed.ts';
import { DayField } from '../day-field.tsx';
import { useDebounced } from '../use-debounced.ts';
import type { FormValues, ProductionValues } from './form-values.ts';
import { ShootFields } from './shoot-fields.tsx';

export function ScheduleFields({ belowDays }: { belowDays?: ReactNode }): ReactNode {
  const field = useFields<ProductionValues>();
  // The dates are debounced, because a half-typed year such as 0020 would trigger the warning below.
  const deadline = useDebounced(useWatch<ProductionValues, 'deadline'>({ name: 'deadline' }) ?? '');
  return (
    <>
      <FormRow>
        <SelectField label="Type" blank="Vælg type" options={productionTypes} optional {...field('productionType')} />
        <TextField label="Produktionsselskab" optional autoComplete="organization" {...field('company')} />
        <TownField />
      </FormRow>
      <ShootFields />
      {belowDays}
      <DayField name="deadline" label="Ansøgningsfrist" hint="Gælder dagen ud, dansk tid." />
      {hasPassed(deadline) && (
        <Banner tone="warning">Fristen er overskredet, så opslaget vil stå som lukket, og ingen kan søge.</Banner>
      )}
    </>
  );
}

export function TownField(): ReactNode {
  const field = useFields<FormValues>();
  return <TextField label="By" optional placeholder="Fx Ebeltoft" {...field('town')} />;
}
