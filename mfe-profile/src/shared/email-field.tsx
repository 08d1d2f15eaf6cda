import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ComponentProps, ReactNode } from 'react';

/** Password managers file a password under the field marked `username`. */
export function EmailField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  return (
    <TextField
      label="Email"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
