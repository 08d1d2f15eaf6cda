import { regions } from '@filmhold/contracts/production/regions';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { CrewPhoneField } from './crew-phone-field.tsx';
import { FormFold } from './form-fold.tsx';
import { blankShoot, type ProductionValues } from './form-values.ts';
import { FurtherFields } from './further-fields.tsx';
import { PictureField } from './picture-field.tsx';
import { PositionFields } from './position-fields.tsx';
import styles from './production-form.module.css';
import { FormSection } from './production-form.tsx';
import { useRequiredFields } from './required-field-errors.ts';
import { ShootFields } from './shoot-fields.tsx';

interface Props {
  picture: Upload;
  /** If given, this picture is uploaded as soon as the form opens. */
  initialPicture?: File;
  /** The roles that have applications, and so must stay. */
  appliedFor?: string[];
  belowDays?: ReactNode;
  isExternal?: boolean;
}

/** Shows the fields that every production must have, except its positions. */
export function RequiredFields(): ReactNode {
  const field = useRequiredFields<ProductionValues>();
  return (
    <>
      <TextField label="Titel" {...field('title', 'Skriv en titel.')} />
      <TextArea label="Beskrivelse" {...field('description', 'Fortæl om produktionen.')} />
      <SelectField
        label="Region"
        blank="Vælg region"
        options={regions}
        {...field('location', 'Vælg, hvor I optager.')}
      />
    </>
  );
}

export function ProductionFields({
  picture,
  initialPicture,
  appliedFor = [],
  belowDays,
  isExternal,
}: Props): ReactNode {
  return (
    <>
      <FormSection title="Produktionen">
        <RequiredFields />
      </FormSection>
      <FormSection title="Stillinger">
        <PositionFields appliedFor={appliedFor} />
      </FormSection>
      <div className={styles.optional}>
        <FormFold label="Hvornår optager I?" blank={blankShoot}>
          <ShootFields />
          {belowDays}
        </FormFold>
        <FurtherFields isExternal={isExternal} />
        {!isExternal && <CrewPhoneField />}
        <PictureField upload={picture} initialFile={initialPicture} />
      </div>
    </>
  );
}
