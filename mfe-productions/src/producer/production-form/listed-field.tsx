import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { FormValues } from './form-values.ts';

export function ListedField(): ReactNode {
  const { field } = useController<FormValues, 'listed'>({ name: 'listed' });
  return (
    <CheckboxField
      label="Ikke offentlig"
      hint="Produktionen kommer ikke på listen. Kun de, der får et tilbud eller har søgt, kan se den."
      checked={!field.value}
      onChange={({ target }) => field.onChange(!target.checked)}
    />
  );
}
