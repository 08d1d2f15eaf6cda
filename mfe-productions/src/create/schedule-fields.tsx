import { productionTypes } from '@filmhold/contracts/hiring';
import { FormRow } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { DayField } from '../shared/day-field.tsx';
import { hasPassed } from '../shared/has-passed.ts';
import { useAfterPause } from '../shared/use-after-pause.ts';
import { Fold } from './fold.tsx';
import { LabelOptions } from './label-options.tsx';
import type { ProductionValues } from './publishing.ts';

export function ScheduleFields(): ReactNode {
  const { control, register } = useFormContext<ProductionValues>();
  const { errors } = useFormState({ control });
  const values = useWatch({ control, name: ['deadline', 'productionType', 'company', 'shootStart', 'shootEnd'] });
  // A year passes through 0002 and 0020 as it is typed.
  const deadline = useAfterPause(values[0] ?? '');
  return (
    <Fold summary="Type, datoer og frist" inUse={values.some(Boolean)}>
      <FormRow>
        <SelectField label="Type" optional error={errors.productionType?.message} {...register('productionType')}>
          <option value="">Vælg type</option>
          <LabelOptions labels={productionTypes} />
        </SelectField>
        <TextField
          label="Produktionsselskab"
          optional
          autoComplete="organization"
          error={errors.company?.message}
          {...register('company')}
        />
      </FormRow>
      <FormRow>
        <DayField name="shootStart" label="Første optagedag" />
        <DayField name="shootEnd" label="Sidste optagedag" />
        <DayField name="deadline" label="Ansøgningsfrist" hint="Gælder dagen ud, dansk tid." />
      </FormRow>
      {hasPassed(deadline) && (
        <Notice tone="warning">Fristen er overskredet, så opslaget vil stå som lukket, og ingen kan søge.</Notice>
      )}
    </Fold>
  );
}
