import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ComponentProps, ReactNode } from 'react';

/** It has no numeric keyboard by default, since a recovery code has letters. */
export function CodeField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  return (
    <TextField
      label="Engangskode"
      hint="De seks cifre fra din app, eller en af dine reservekoder."
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
