import { regions } from '@filmhold/contracts/production/regions';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import type { ProductionValues } from './form-values.ts';
import { PictureField } from './picture-field.tsx';
import { PositionFields } from './position-fields.tsx';
import { FormSection } from './production-form.tsx';
import { useRequiredFields } from './required-field-errors.ts';
import { ScheduleFields } from './schedule-fields.tsx';

interface Props {
  picture: Upload;
  /** If given, this picture is uploaded as soon as the form opens. */
  initialPicture?: File;
  /** The roles that have applications, and so must stay. */
  appliedFor?: string[];
  belowDays?: ReactNode;
}

/** Shows the fields that every production must have, except its positions. */
export function RequiredFields(): ReactNode {
  const field = useRequiredFields<ProductionValues>();
  return (
    <>
      <TextField label="Titel" {...field('title', 'Skriv en titel.')} />
      <TextArea label="Beskrivelse" rows={7} {...field('description', 'Fortæl om produktionen.')} />
      <SelectField
        label="Region"
        blank="Vælg region"
        options={regions}
        {...field('location', 'Vælg, hvor I optager.')}
      />
    </>
  );
}

export function ProductionFields({ picture, initialPicture, appliedFor = [], belowDays }: Props): ReactNode {
  return (
    <>
      <FormSection title="Produktionen">
        <RequiredFields />
        <PictureField upload={picture} initialFile={initialPicture} />
        <ScheduleFields belowDays={belowDays} />
      </FormSection>
      <FormSection title="Stillinger">
        <PositionFields appliedFor={appliedFor} />
      </FormSection>
    </>
  );
}
