import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { CollapsibleFields } from './collapsible-fields.tsx';
import type { PositionsValues, PositionValues } from './form-values.ts';
import { PositionDays } from './position-days.tsx';

export function PositionDetails({
  index,
  position,
}: {
  index: number;
  position: PositionValues | undefined;
}): ReactNode {
  const { control, register } = useFormContext<PositionsValues>();
  const errors = useFormState({ control }).errors.positions?.[index];
  const hasContent = Boolean(
    position?.title || position?.count || position?.remote || position?.trainee || position?.days || errors?.count,
  );
  return (
    <CollapsibleFields summary="Antal og detaljer" hasContent={hasContent}>
      <FormRow>
        <TextField
          label="Betegnelse"
          optional
          placeholder="Fx 2. AD"
          error={errors?.title?.message}
          {...register(`positions.${index}.title`)}
        />
        <TextField
          label="Antal personer"
          optional
          inputMode="numeric"
          placeholder="1"
          error={errors?.count?.message}
          {...register(`positions.${index}.count`)}
        />
      </FormRow>
      <PositionDays index={index} />
      <CheckboxField label="Kan løses hjemmefra" {...register(`positions.${index}.remote`)} />
      <CheckboxField label="Ingen erfaring krævet" {...register(`positions.${index}.trainee`)} />
    </CollapsibleFields>
  );
}
