import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { FormFold } from './form-fold.tsx';
import { blankPhone, type FormValues } from './form-values.ts';

export function CrewPhoneField(): ReactNode {
  const field = useFields<FormValues>();
  return (
    <FormFold id="telefon" label="Hvor kan holdet ringe til jer?" blank={blankPhone}>
      <TextField
        label="Produktionens telefon"
        optional
        type="tel"
        autoComplete="tel"
        hint="Kun holdet ser nummeret. Det står ikke i opslaget."
        {...field('crewPhone')}
      />
    </FormFold>
  );
}
