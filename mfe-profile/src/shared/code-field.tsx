import { TextField } from '@filmhold/ui/text-field.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';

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

/** For a form that shows its `CodeField` only once a refusal has asked for it. The function rethrows the refusal. */
export function useCodeRequest(): [isAsked: boolean, noteRefusal: (error: unknown) => never] {
  const [isAsked, setIsAsked] = useState(false);
  function noteRefusal(error: unknown): never {
    // The field must exist before the form can give it the refusal's message and the focus.
    if (isRefusal(error) && error.code === 'second_factor_required') flushSync(() => setIsAsked(true));
    throw error;
  }
  return [isAsked, noteRefusal];
}
