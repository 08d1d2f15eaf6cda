import { FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode } from 'react';
import type { blankProducer, ExternalValues } from './form-values.ts';
import { FormSection } from './production-form.tsx';
import { useRequiredFields } from './required-field-errors.ts';

export function ProducerFields(): ReactNode {
  const field = useRequiredFields<ExternalValues>();

  function bind(name: keyof typeof blankProducer, whenMissing?: string): object {
    // Autocomplete is off, because the browser would suggest the admin's own details.
    return { ...field(`producerContactInfo.${name}`, whenMissing), optional: !whenMissing, autoComplete: 'off' };
  }

  return (
    <FormSection title="Producenten">
      <FormRow>
        <TextField label="Navn" {...bind('name', 'Skriv producentens navn.')} />
        <TextField label="Firma" {...bind('company')} />
      </FormRow>
      <FormRow>
        <TextField
          label="Kontaktinformation"
          hint="Fx en eller flere emailadresser."
          {...bind('email', 'Skriv, hvor man søger.')}
        />
        <TextField label="Telefon" inputMode="tel" {...bind('phone')} />
      </FormRow>
      <TextArea label="Ekstra info" rows={2} {...bind('additional')} />
    </FormSection>
  );
}
