import { regions } from '@filmhold/contracts/production/regions';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { ProductionValues } from './form-values.ts';
import { PictureField } from './picture-field.tsx';
import { PositionFields } from './position-fields.tsx';
import { FormSection } from './production-form.tsx';
import { fieldMessage } from './required-field-errors.ts';
import { ScheduleFields } from './schedule-fields.tsx';

interface Props {
  picture: Upload;
  /** If given, this picture is uploaded as soon as the form opens. */
  initialPicture?: File;
  /** The roles that have applications, and so must stay. */
  appliedFor?: string[];
}

/** Shows the fields that every production must have, except its positions. */
export function RequiredFields(): ReactNode {
  const { register } = useFormContext<ProductionValues>();
  const { errors } = useFormState<ProductionValues>();
  return (
    <>
      <TextField label="Titel" error={fieldMessage(errors.title, 'Skriv en titel.')} {...register('title')} />
      <TextArea
        label="Beskrivelse"
        rows={7}
        error={fieldMessage(errors.description, 'Fortæl om produktionen.')}
        {...register('description')}
      />
      <SelectField
        label="Region"
        error={fieldMessage(errors.location, 'Vælg, hvor I optager.')}
        {...register('location')}
      >
        <option value="">Vælg region</option>
        {regions.map((region) => (
          <option key={region}>{region}</option>
        ))}
      </SelectField>
    </>
  );
}

export function ProductionFields({ picture, initialPicture, appliedFor = [] }: Props): ReactNode {
  return (
    <>
      <FormSection title="Produktionen">
        <RequiredFields />
        <PictureField upload={picture} initialFile={initialPicture} />
        <ScheduleFields />
      </FormSection>
      <FormSection title="Stillinger">
        <PositionFields appliedFor={appliedFor} />
      </FormSection>
    </>
  );
}
